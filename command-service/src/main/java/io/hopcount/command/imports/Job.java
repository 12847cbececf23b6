package io.hopcount.command.imports;

import io.hopcount.command.imports.row.Dates;
import java.util.Set;
import java.util.UUID;

/** What a node needs to go on with an import. */
record Job(UUID id, UUID workspaceId, boolean dryRun, Plan plan) {

    /**
     * @param domain in its stored form, for the rows that name none
     * @param assumedDomains those that the import registers, or would if it were no dry run; a node may not know them yet
     */
    record Plan(String actor, Dates dates, String domain, Set<String> assumedDomains) {}
}
