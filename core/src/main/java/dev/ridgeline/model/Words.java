package dev.ridgeline.model;

import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** How constants and figures are spelled in messages, options and files. */
public final class Words {
    private Words() {}

    /** A constant in lower case with hyphens, such as {@code best-effort}. */
    public static String of(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** The constant with this spelling. */
    public static <E extends Enum<E>> E parse(Class<E> type, String word) {
        List<E> constants = List.of(type.getEnumConstants());
        return constants.stream()
                .filter(constant -> of(constant).equalsIgnoreCase(word))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("'" + word + "' is not one of "
                        + constants.stream().map(Words::of).collect(Collectors.joining(", "))));
    }

    /** A figure to three significant digits. */
    public static String of(double figure) {
        return figure == 0 ? "0" : String.format(Locale.ROOT, "%.3g", figure);
    }

    /** A count with its noun, such as "1 row" or "2,000 rows". */
    public static String count(long count, String noun) {
        return String.format(Locale.ROOT, "%,d %s%s", count, noun, count == 1 ? "" : "s");
    }
}
