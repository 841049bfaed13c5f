package dev.ridgeline.cli.function;

import dev.ridgeline.model.Domain;
import dev.ridgeline.model.Input;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A command line with places for the inputs' values. It is split into words as a shell would split it, with quotes and
 * backslashes, but no shell ever sees it.
 */
public final class Template {
    private static final Pattern PLACE = Pattern.compile("\\{([^{}]+)}");
    private static final Pattern SHELL_ONLY = Pattern.compile("\\|\\|?|&&?|;|\\d?>>?.*|<.*");

    /** Numbers between these sizes are written without an exponent, which some programs cannot read. */
    private static final double SMALLEST_PLAIN = 1e-12;

    private static final double LARGEST_PLAIN = 1e15;

    private final List<String> words;
    private final Domain domain;

    /** Reads a command line whose places name these inputs. */
    public Template(String text, Domain domain) {
        this.words = split(text);
        this.domain = domain;
        if (words.isEmpty()) {
            throw new IllegalArgumentException("--command is empty");
        }
        Optional<String> misspelt = places().filter(
                        name -> name.matches("\\w+") && !domain.names().contains(name))
                .findFirst();
        if (misspelt.isPresent() && !unused().isEmpty()) {
            throw new IllegalArgumentException(
                    "--command has {" + misspelt.get() + "}, which is not an input, and lacks {" + unused().get(0)
                            + "}; the inputs are " + domain.names());
        }
    }

    /** The program and its arguments, with their places. */
    public List<String> words() {
        return words;
    }

    /** The varying inputs that have no place. */
    public List<String> unused() {
        List<String> used = places().toList();
        return domain.inputs().stream()
                .filter(input -> !input.isConstant() && !used.contains(input.name()))
                .map(Input::name)
                .toList();
    }

    /** The program and its arguments for a point. Braces around anything but an input's name stay as they are. */
    List<String> at(double[] point) {
        List<String> names = domain.names();
        return words.stream()
                .map(word -> PLACE.matcher(word).replaceAll(place -> {
                    int input = names.indexOf(place.group(1));
                    return input < 0 ? "$0" : figure(point[input]);
                }))
                .toList();
    }

    private Stream<String> places() {
        return words.stream().flatMap(word -> PLACE.matcher(word).results()).map(place -> place.group(1));
    }

    private static String figure(double x) {
        boolean plain = Math.abs(x) >= SMALLEST_PLAIN && Math.abs(x) <= LARGEST_PLAIN;
        return plain ? BigDecimal.valueOf(x).toPlainString() : Double.toString(x);
    }

    private static List<String> split(String text) {
        List<String> words = new ArrayList<>();
        StringBuilder word = new StringBuilder();
        int start = 0;
        char quote = 0;
        for (int at = 0; at <= text.length(); at++) {
            char c = at < text.length() ? text.charAt(at) : ' ';
            if (quote == 0 && Character.isWhitespace(c)) {
                if (SHELL_ONLY.matcher(text.substring(start, at)).matches()) {
                    throw new IllegalArgumentException("--command runs without a shell, so '" + word
                            + "' would be a plain argument; put the command in a script, or in sh -c \"...\"");
                }
                if (at > start) {
                    words.add(word.toString());
                }
                word.setLength(0);
                start = at + 1;
            } else if (c == '\\' && at + 1 < text.length() && escapes(quote, text.charAt(at + 1))) {
                word.append(text.charAt(++at));
            } else if (quote == 0 ? c == '"' || c == '\'' : c == quote) {
                quote = quote == 0 ? c : 0;
            } else {
                word.append(c);
            }
        }
        if (quote != 0) {
            throw new IllegalArgumentException("--command has a " + quote + " that is never closed");
        }
        return List.copyOf(words);
    }

    /** Any other backslash stays, so that a Windows path needs no doubling. */
    private static boolean escapes(char quote, char next) {
        return (quote == 0 ? "\"'\\ $" : quote == '"' ? "\"\\$`" : "").indexOf(next) >= 0;
    }
}
