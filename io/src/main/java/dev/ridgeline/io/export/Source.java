package dev.ridgeline.io.export;

import dev.ridgeline.model.Accuracy;
import dev.ridgeline.model.Domain;
import dev.ridgeline.model.Input;
import dev.ridgeline.model.Model;
import dev.ridgeline.model.Output;
import dev.ridgeline.model.Provenance;
import dev.ridgeline.model.Words;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tools.jackson.core.io.NumberOutput;

/**
 * What the source languages share: a file holds the domain, a function per output for its value and another for its
 * gradient, the array functions that those call, and the tables. Users' text appears only in string literals.
 */
abstract class Source {
    /** Characters of numbers on a line. */
    private static final int LINE = 100;

    final Model model;
    final List<Routine> routines;
    final Template template;
    final Map<String, Object> places = new HashMap<>();
    private final Map<Table, String> tables = new LinkedHashMap<>();
    private final Set<String> used = new HashSet<>();

    Source(Model model, String resource) {
        this.model = model;
        this.routines = Routine.of(model, Step.point(model.domain().dimension()));
        this.template = new Template(resource);
    }

    /** A string literal that stands for this text. */
    abstract String quoted(String text);

    /** A literal for a list of items. */
    abstract String list(Stream<String> items);

    /** The definition of a table. */
    abstract String define(String name, Table table);

    /** A function that runs some steps and returns the last. */
    abstract String function(String name, List<Step> steps);

    /** The whole file. */
    final byte[] bytes() {
        StringBuilder functions = new StringBuilder();
        for (int k = 0; k < routines.size(); k++) {
            functions.append(
                    function("value" + k, Step.inOrder(List.of(routines.get(k).value()))));
            functions.append(function(
                    "gradient" + k, Step.inOrder(List.of(routines.get(k).gradient()))));
        }
        describeDomain();
        places.put("functions", functions);
        places.put("entries", template.fill(routines.size() == 1 ? "one" : "several", places));
        places.put(
                "tables",
                tables.entrySet().stream()
                        .map(table -> define(table.getValue(), table.getKey()))
                        .collect(Collectors.joining()));
        places.put("operations", template.sections(used));
        return template.fill("file", places).getBytes(StandardCharsets.UTF_8);
    }

    private void describeDomain() {
        Domain domain = model.domain();
        places.put("version", Provenance.VERSION);
        places.put("inputCount", domain.dimension());
        places.put("outputCount", model.outputs().size());
        places.put("inputs", list(domain.names().stream().map(this::quoted)));
        places.put("outputs", list(model.outputs().stream().map(output -> quoted(output.name()))));
        places.put("lower", list(Arrays.stream(domain.lower()).mapToObj(Source::number)));
        places.put("upper", list(Arrays.stream(domain.upper()).mapToObj(Source::number)));
        places.put("levels", list(domain.inputs().stream().map(this::levels)));
    }

    /** The literal for an input's levels. */
    String levels(Input input) {
        return list(input.levels().stream().map(this::quoted));
    }

    /** Two lines on each output's form and error, each after a comment's margin. */
    final String errors(String margin) {
        return perOutput(
                k -> {
                    Output output = model.outputs().get(k);
                    Accuracy accuracy = output.accuracy();
                    return margin + "Output " + k + ": " + output.form().summary() + "; " + output.verdict() + ".\n"
                            + margin + "  RMSE " + Words.of(accuracy.rmse()) + " and largest error "
                            + Words.of(accuracy.maxError()) + ", " + accuracy.source() + ".";
                },
                "\n");
    }

    final String perOutput(IntFunction<String> text, String separator) {
        return IntStream.range(0, model.outputs().size()).mapToObj(text).collect(Collectors.joining(separator));
    }

    /** Asks for a section of the template. */
    final void use(String section) {
        used.add(section);
    }

    /** Names each step's result: x for the point, and by its place for the others. */
    static Map<Step, String> names(List<Step> steps, IntFunction<String> name) {
        Map<Step, String> names = new HashMap<>();
        steps.forEach(step -> names.put(step, step.operation == Operation.POINT ? "x" : name.apply(names.size())));
        return names;
    }

    /** A step's operands, tables and scalars, as its function takes them. */
    final List<String> arguments(Step step, Map<Step, String> names) {
        use(step.operation.word());
        List<String> arguments = new ArrayList<>();
        step.operands.forEach(operand -> arguments.add(names.get(operand)));
        step.tables.forEach(table -> arguments.add(nameOf(table)));
        step.scalars.forEach(scalar -> arguments.add(number(scalar)));
        return arguments;
    }

    /** A call that returns a step's result, in a language whose arrays know their length. */
    final String call(Step step, Map<Step, String> names) {
        List<String> arguments = arguments(step, names);
        if (step.operation.needsResultSize()) {
            arguments.add(Integer.toString(step.size));
        }
        return step.operation.word() + "(" + String.join(", ", arguments) + ")";
    }

    final String nameOf(Table table) {
        return tables.computeIfAbsent(
                table, unseen -> table.role().toUpperCase(Locale.ROOT) + "_" + (tables.size() + 1));
    }

    /** The shortest text that reads back as this number, in all three languages. */
    static String number(double value) {
        String text = NumberOutput.toString(value, true);
        return text.endsWith(".0") && !text.equals("-0.0") ? text.substring(0, text.length() - 2) : text;
    }

    /** A table's numbers in lines, each number followed by the mark. A matrix's rows start new lines. */
    static List<String> lines(Table table, String mark) {
        List<String> lines = new ArrayList<>();
        StringBuilder line = new StringBuilder();
        double[] numbers = table.numbers();
        for (int i = 0; i < numbers.length; i++) {
            String number = table.whole() ? Integer.toString((int) numbers[i]) : number(numbers[i]);
            boolean rowStarts = i > 0 && table.columns() > 0 && i % table.columns() == 0;
            if (rowStarts || line.length() + number.length() > LINE) {
                lines.add(line.toString());
                line.setLength(0);
            }
            line.append(line.isEmpty() ? "" : " ").append(number).append(mark);
        }
        lines.add(line.toString());
        return lines;
    }

    /** A string literal in which plain ASCII stands for itself, and other code points are spelled as the language asks. */
    static String quoted(IntStream units, IntFunction<String> escape) {
        return units.mapToObj(c -> c == '"' || c == '\\'
                        ? "\\" + (char) c
                        : c >= ' ' && c <= '~' ? Character.toString(c) : escape.apply(c))
                .collect(Collectors.joining("", "\"", "\""));
    }

    /** Items between brackets, on several lines if one would be long. */
    static String bracketed(Stream<String> items, String open, String close, String margin) {
        List<String> all = items.toList();
        String line = open + String.join(", ", all) + close;
        String indent = "\n" + margin + "    ";
        return line.length() <= LINE * 2 / 3
                ? line
                : open + indent + String.join("," + indent, all) + "\n" + margin + close;
    }
}
