package io.hopcount.faults.fault;

/** What a fault takes away. Two faults may overlap only if they share none of these. */
enum Part {
    QUERY,
    COMMAND,
    ANALYTICS,
    KAFKA,
    REDIS,
    POSTGRES
}
