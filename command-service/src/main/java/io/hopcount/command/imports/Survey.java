package io.hopcount.command.imports;

import io.hopcount.command.imports.file.FileLayout;
import io.hopcount.command.imports.file.ImportFiles;
import io.hopcount.command.imports.file.UnreadableFile;
import io.hopcount.command.imports.row.DateOrder;
import io.hopcount.command.imports.row.DateOrderSurvey;
import io.hopcount.command.imports.row.Dates;
import io.hopcount.command.imports.row.ShortLinks;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;

/** The first pass over a file. It finds whatever would refuse the whole file, before anything is stored. */
record Survey(int rows, FileLayout layout, Dates dates, Set<String> domains) {
    private static final int MAX_ROWS = 1_000_000;
    private static final int MAX_DOMAINS = 20;

    static Survey of(Path file, ImportOptions options) throws IOException {
        var rows = new AtomicInteger();
        var dateOrder = new DateOrderSurvey();
        Set<String> domains = new HashSet<>();
        FileLayout layout = ImportFiles.read(file, options.sheet(), row -> {
            if (rows.incrementAndGet() > MAX_ROWS) {
                throw UnreadableFile.pastLimit("The file has more than the limit of 1,000,000 rows. Split it.");
            }
            dateOrder.see(row);
            if (options.registerDomains()) {
                ShortLinks.domains(row).forEach(domain -> domains.add(domain.toLowerCase(Locale.ROOT)));
            }
            if (domains.size() > MAX_DOMAINS) {
                throw UnreadableFile.needing(
                        "registerDomains",
                        "An import registers at most " + MAX_DOMAINS + " domains; the file has more.");
            }
        });
        if (rows.get() == 0) {
            throw new UnreadableFile("The file has a header, but no rows below it.");
        }
        DateOrder order = options.dateOrder() == null ? dateOrder.conclusion() : options.dateOrder();
        return new Survey(rows.get(), layout, new Dates(order, options.zone()), domains);
    }
}
