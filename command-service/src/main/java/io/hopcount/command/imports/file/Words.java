package io.hopcount.command.imports.file;

import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/** What people and spreadsheets write for yes, no and nothing. */
public final class Words {
    private static final Pattern PLACEHOLDER =
            Pattern.compile("[-–—?]+|NULL|\\\\N|(?i:n/a|n\\.a\\.|#n/[abd]|#nv|#\\p{L}+(?:/0)?[!?])");
    private static final Set<String> NOTHING =
            Set.of("na", "null", "none", "never", "0000-00-00", "0000-00-00 00:00:00");
    private static final Set<String> YES = words("true t yes y 1 x on wahr ja vrai oui verdadero verdadeiro vero waar"
            + " sant sand prawda истина sí si sim");
    private static final Set<String> NO =
            words("false f no n 0 off falsch nein faux non falso onwaar falskt falsk usann fałsz ложь nee não");

    private Words() {}

    /** A mark or a formula's error. Unlike a word such as "none", it is nobody's code. */
    public static boolean isPlaceholder(String cell) {
        return PLACEHOLDER.matcher(cell).matches();
    }

    /** Whether the cell stands for a number, date, flag or address that is not there. */
    public static boolean isNothing(String cell) {
        return isPlaceholder(cell) || NOTHING.contains(cell.toLowerCase(Locale.ROOT));
    }

    public static boolean isYes(String cell) {
        return YES.contains(cell.toLowerCase(Locale.ROOT));
    }

    public static boolean isNo(String cell) {
        return NO.contains(cell.toLowerCase(Locale.ROOT));
    }

    private static Set<String> words(String spaced) {
        return Set.of(spaced.split(" ", -1));
    }
}
