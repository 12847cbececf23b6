package io.hopcount.command.imports.row;

import io.hopcount.command.input.LinkFields;
import io.hopcount.schemas.link.Address;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The link that a row describes. Its URLs, codes and domains are still as the file has them.
 *
 * @param domain empty when the file names none
 * @param addresses the link's own first; empty when it is to get a generated code
 * @param fields without code and domain
 * @param notes where the link differs from what the file says, as sentences
 */
public record RowLink(
        String domain,
        List<Address> addresses,
        LinkFields fields,
        @Nullable Instant createdAt,
        long clicks,
        List<String> notes) {}
