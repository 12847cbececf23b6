package io.hopcount.command.imports.row;

import org.apache.commons.lang3.StringUtils;

/** Its row is not imported; the others are. */
public final class BadCell extends RuntimeException {
    private static final long serialVersionUID = 1L;
    private static final int MAX_QUOTED = 60;

    BadCell(String message) {
        super(message, null, false, false);
    }

    BadCell(String cell, String isNot) {
        this(quote(cell) + " is not " + isNot + ".");
    }

    /** Leaves URLs out: reports are kept where a purge does not reach. */
    static String quote(String cell) {
        return '"' + StringUtils.abbreviate(cell.replaceFirst("(?s)://.+", "://…"), MAX_QUOTED) + '"';
    }
}
