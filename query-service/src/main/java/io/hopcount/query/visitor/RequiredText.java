package io.hopcount.query.visitor;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds plain text that every match of a regular expression contains. Knows no flags, quoting or numeric escapes. */
final class RequiredText {
    private static final Pattern ATOM = Pattern.compile("(\\\\.|\\[(?:\\\\.|[^]])*]|.)((?:[?*+]|\\{[\\d,]+})*)");

    private RequiredText() {}

    /** The longest run of literal characters outside any group; empty when there is none. */
    static String of(String regex) {
        String longest = "";
        var run = new StringBuilder();
        int depth = 0;
        for (Matcher atoms = ATOM.matcher(regex); atoms.find(); ) {
            String atom = atoms.group(1);
            switch (atom) {
                case "(" -> depth++;
                case ")" -> depth--;
                default -> {}
            }
            if (depth == 0 && atom.equals("|")) {
                return "";
            }
            if (depth == 0 && isLiteral(atom) && atoms.group(2).isEmpty()) {
                run.append(atom.charAt(atom.length() - 1));
                longest = run.length() > longest.length() ? run.toString() : longest;
            } else {
                run.setLength(0);
            }
        }
        return longest;
    }

    private static boolean isLiteral(String atom) {
        return atom.length() == 1
                ? !"().^$".contains(atom)
                : atom.charAt(0) == '\\' && !Character.isLetterOrDigit(atom.charAt(1));
    }
}
