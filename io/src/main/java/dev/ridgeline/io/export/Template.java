package dev.ridgeline.io.export;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The fixed text of one language's export, in sections that each start with a line {@code @ name needs...}. A section
 * that is used brings those that it needs, and {@code $word$} marks a place to fill.
 */
final class Template {
    private static final Pattern PLACE = Pattern.compile("\\$(\\w+)\\$");

    private final Map<String, String> texts = new LinkedHashMap<>();
    private final Map<String, List<String>> needs = new HashMap<>();

    Template(String resource) {
        try (InputStream in = Objects.requireNonNull(Template.class.getResourceAsStream(resource))) {
            String all = new String(in.readAllBytes(), StandardCharsets.UTF_8);
            Pattern.compile("^@ ", Pattern.MULTILINE).splitAsStream(all).skip(1).forEach(section -> {
                int end = section.indexOf('\n');
                List<String> words = List.of(section.substring(0, end).split(" ", -1));
                texts.put(words.get(0), section.substring(end + 1));
                needs.put(words.get(0), words.subList(1, words.size()));
            });
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** A section with its places filled. What is filled in is not searched for further places. */
    String fill(String name, Map<String, ?> values) {
        return PLACE.matcher(Objects.requireNonNull(texts.get(name), name))
                .replaceAll(place ->
                        Matcher.quoteReplacement(Objects.requireNonNull(values.get(place.group(1)), place.group())
                                .toString()));
    }

    /** These sections and those that they need, in the template's order. */
    String sections(Set<String> names) {
        Set<String> wanted = names.stream().flatMap(this::withNeeds).collect(Collectors.toSet());
        return texts.keySet().stream().filter(wanted::contains).map(texts::get).collect(Collectors.joining());
    }

    private Stream<String> withNeeds(String name) {
        return Stream.concat(
                Stream.of(name),
                Objects.requireNonNull(needs.get(name), name).stream().flatMap(this::withNeeds));
    }
}
