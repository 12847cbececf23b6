package io.hopcount.bench;

record Link(String id, String code, String url) {}
