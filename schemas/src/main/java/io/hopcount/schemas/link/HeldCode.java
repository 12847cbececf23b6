package io.hopcount.schemas.link;

/** @param retired a removed alias: it answers 410, and only the link's workspace can use it again */
public record HeldCode(Address address, boolean generated, boolean retired) {}
