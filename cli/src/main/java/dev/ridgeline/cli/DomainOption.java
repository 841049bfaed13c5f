package dev.ridgeline.cli;

import dev.ridgeline.model.Domain;
import dev.ridgeline.model.Input;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import picocli.CommandLine.Option;

/** The {@code --domain} option: the bounds of each named input. */
final class DomainOption {
    @Option(
            names = "--domain",
            paramLabel = "NAME=LOW:HIGH",
            description = "The bounds of an input; repeat it for each.")
    private List<String> bounds = new ArrayList<>();

    boolean isGiven() {
        return !bounds.isEmpty();
    }

    /** The inputs, in the order given. */
    Domain domain() {
        return new Domain(bounds.stream().map(DomainOption::parse).toList());
    }

    /** A table's box with the given bounds in place of its own. */
    Domain over(Domain box) {
        List<Input> inputs = new ArrayList<>(box.inputs());
        for (Input given : domain().inputs()) {
            int index = IntStream.range(0, inputs.size())
                    .filter(i -> box.input(i).name().equalsIgnoreCase(given.name())
                            && !box.input(i).isCategory())
                    .findFirst()
                    .orElseThrow(() -> new IllegalArgumentException("--domain names '" + given.name()
                            + "', which is not a numeric input; the inputs are " + box.names()));
            inputs.set(index, Input.numeric(box.input(index).name(), given.lower(), given.upper()));
        }
        return new Domain(inputs);
    }

    private static Input parse(String text) {
        Matcher parts = Pattern.compile("(.+)=([^=:]+):([^=:]+)").matcher(text);
        try {
            if (parts.matches()) {
                return Input.numeric(
                        parts.group(1).strip(), Double.parseDouble(parts.group(2)), Double.parseDouble(parts.group(3)));
            }
            throw new NumberFormatException();
        } catch (NumberFormatException e) {
            throw new IllegalArgumentException("--domain '" + text + "' is not NAME=LOW:HIGH, as in x=-1:1", e);
        }
    }
}
