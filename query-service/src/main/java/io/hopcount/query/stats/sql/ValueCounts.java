package io.hopcount.query.stats.sql;

public record ValueCounts(String value, Counts counts) {}
