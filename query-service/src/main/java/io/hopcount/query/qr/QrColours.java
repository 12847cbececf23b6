package io.hopcount.query.qr;

import io.hopcount.problems.ApiProblem;
import java.util.HexFormat;
import java.util.regex.Pattern;

/** Colours that a camera can tell apart, as 0xRRGGBB. */
record QrColours(int dark, int light) {
    /** As WCAG measures it, where black on white is 21. */
    private static final int MIN_CONTRAST = 3;

    private static final Pattern HEX = Pattern.compile("#?(\\p{XDigit}{6}|\\p{XDigit}{3})");

    QrColours {
        if (luminance(dark) > luminance(light)) {
            throw ApiProblem.invalid(
                    "color", "color must be darker than background: many scanners cannot read an inverted code.");
        }
        if ((luminance(light) + 0.05) / (luminance(dark) + 0.05) < MIN_CONTRAST) {
            throw ApiProblem.invalid(
                    "color",
                    "color and background are too alike to scan: their contrast must be at least " + MIN_CONTRAST
                            + " to 1. Choose a darker color or a lighter background.");
        }
    }

    static QrColours parse(String color, String background) {
        return new QrColours(rgb("color", color), rgb("background", background));
    }

    private static int rgb(String field, String typed) {
        var hex = HEX.matcher(typed);
        if (!hex.matches()) {
            throw ApiProblem.invalid(field, field + " must be 3 or 6 hex digits, such as 1a2b3c.");
        }
        String digits = hex.group(1);
        return HexFormat.fromHexDigits(digits.length() == 3 ? digits.replaceAll("\\w", "$0$0") : digits);
    }

    private static double luminance(int rgb) {
        return 0.2126 * linear(rgb >> 16) + 0.7152 * linear(rgb >> 8) + 0.0722 * linear(rgb);
    }

    private static double linear(int channel) {
        double value = (channel & 0xff) / 255.0;
        return value <= 0.04045 ? value / 12.92 : Math.pow((value + 0.055) / 1.055, 2.4);
    }
}
