package dev.ridgeline.cli;

import dev.ridgeline.cli.function.Formula;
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
            description = "The bounds of an input, such as t=0:2*pi; repeat it for each. NAME=VALUE fixes one.")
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
        Matcher parts =
                Pattern.compile("([^=]*[^=\\s])\\s*=([^=:]+)(?::([^=:]+))?").matcher(text.strip());
        if (!parts.matches()) {
            throw new IllegalArgumentException(
                    "--domain '" + text + "' is not NAME=LOW:HIGH, as in x=-1:1; give one --domain per input");
        }
        if (parts.group(3) == null && parts.group(2).matches(".*[^-+eE\\s]\\s*-.*")) {
            throw new IllegalArgumentException(
                    "--domain '" + text + "' needs a colon between its bounds, as in x=-1:1");
        }
        double lower = bound(parts.group(2), text);
        return Input.numeric(parts.group(1), lower, parts.group(3) == null ? lower : bound(parts.group(3), text));
    }

    private static double bound(String formula, String text) {
        try {
            return Formula.parse(formula, List.of()).value();
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException(
                    "--domain '" + text + "' is not NAME=LOW:HIGH, as in x=-1:1; " + e.getMessage(), e);
        }
    }
}
