package io.hopcount.command.imports;

import io.hopcount.command.imports.row.DateOrder;
import java.time.ZoneId;
import org.jspecify.annotations.Nullable;

/** As sent with the file. {@link ImportController} describes them. */
record ImportOptions(
        boolean dryRun,
        @Nullable String domain,
        boolean registerDomains,
        @Nullable DateOrder dateOrder,
        ZoneId zone,
        @Nullable String sheet) {}
