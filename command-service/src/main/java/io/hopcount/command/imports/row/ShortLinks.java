package io.hopcount.command.imports.row;

import io.hopcount.command.imports.file.Column;
import io.hopcount.command.imports.file.FileRow;
import io.hopcount.command.imports.file.Words;
import io.hopcount.schemas.link.Address;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Finds a row's codes, in a column of codes or in whole short links. */
public final class ShortLinks {
    private static final Pattern SHORT_LINK = Pattern.compile("(?is)(?:https?://)?(?:([^/]*)/)?([^?#]*).*");

    private ShortLinks() {}

    /** Every domain that the row names, as it spells them. */
    public static Stream<String> domains(FileRow row) {
        try {
            return Stream.concat(Stream.of(domain(row)), addresses(row).stream().map(Address::domain))
                    .filter(domain -> !domain.isEmpty());
        } catch (BadCell reportedWithItsRow) {
            return Stream.empty();
        }
    }

    static String domain(FileRow row) {
        String cell = row.cells().getOrDefault(Column.DOMAIN, "");
        // Shlink's word for its default domain.
        return cell.equalsIgnoreCase("default") || Words.isNothing(cell)
                ? ""
                : StringUtils.stripEnd(cell.substring(cell.contains("://") ? cell.indexOf("://") + 3 : 0), "/");
    }

    /** A custom link comes first: it is the one that people know. */
    static List<Address> addresses(FileRow row) {
        String domain = domain(row);
        List<Address> addresses = new ArrayList<>(several(row, Column.CUSTOM_LINK, domain));
        String code = row.unless(Column.CODE, Words::isPlaceholder);
        String shortUrl = row.unless(Column.SHORT_URL, Words::isNothing);
        if (code != null && code.contains("://")) {
            addresses.add(parse(code, domain));
        } else if (code != null) {
            String host =
                    domain.isEmpty() && shortUrl != null ? parse(shortUrl, "").domain() : domain;
            addresses.add(new Address(host, StringUtils.strip(code, "/")));
        } else if (shortUrl != null) {
            addresses.add(parse(shortUrl, domain));
        }
        addresses.addAll(several(row, Column.ALIASES, domain));
        return addresses;
    }

    private static List<Address> several(FileRow row, Column column, String domain) {
        return Arrays.stream(StringUtils.split(row.cells().getOrDefault(column, ""), " \n,;|"))
                .filter(link -> !Words.isNothing(link))
                .map(link -> parse(link, domain))
                .toList();
    }

    private static Address parse(String link, String domain) {
        var parts = SHORT_LINK.matcher(link);
        if (!parts.matches()
                || (parts.group(1) == null && link.contains("://"))
                || parts.group(2).isEmpty()) {
            throw new BadCell(link, "a short link with a code");
        }
        try {
            String code = URLDecoder.decode(StringUtils.strip(parts.group(2), "/"), StandardCharsets.UTF_8);
            return new Address(StringUtils.defaultIfEmpty(parts.group(1), domain), code);
        } catch (IllegalArgumentException brokenEscape) {
            throw new BadCell(link, "a short link with a code");
        }
    }
}
