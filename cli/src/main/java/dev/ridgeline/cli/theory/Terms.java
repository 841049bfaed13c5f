package dev.ridgeline.cli.theory;

import dev.ridgeline.io.table.Table;
import dev.ridgeline.model.Domain;
import dev.ridgeline.model.Input;
import dev.ridgeline.model.Samples;
import dev.ridgeline.network.Activation;
import dev.ridgeline.network.Network;
import dev.ridgeline.theory.BarronFunction;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The terms of a cosine sum or a ridge sum, read from a table with one term in each row.
 *
 * @param names the inputs
 */
public record Terms(List<String> names, double[] heights, double[][] directions, double[] shifts) {
    private static final String HEIGHT = "(?i)a|amplitude|height";
    private static final String SHIFT = "(?i)b|bias|phase|phi";

    /**
     * Reads a column named amplitude, a column named phase or bias if there is one, and one column for each input.
     * With no header, the amplitude comes first and the phase last.
     */
    public static Terms read(Table table, Path file) throws IOException {
        List<String> all = table.names();
        int last = all.size() - 1;
        List<String> leading = all.subList(0, last);
        if (last >= 2 && all.get(last).equals("y") && leading.equals(defaultNames(last))) {
            Samples columns = columns(table, leading, List.of("y"));
            return new Terms(defaultNames(last - 1), columns.x()[0], rows(columns, 1), columns.y()[0]);
        }
        List<String> height = all.stream().filter(name -> name.matches(HEIGHT)).toList();
        List<String> shift = all.stream().filter(name -> name.matches(SHIFT)).toList();
        List<String> inputs = all.stream()
                .filter(name -> !height.contains(name) && !shift.contains(name))
                .toList();
        if (height.size() != 1 || shift.size() > 1 || inputs.isEmpty()) {
            throw new IllegalArgumentException(file + ": expected one column 'amplitude', one for each input, and at "
                    + "most one 'phase' or 'bias', but found " + all);
        }
        Samples columns = columns(
                table, inputs, Stream.concat(height.stream(), shift.stream()).toList());
        return new Terms(
                inputs,
                columns.y()[0],
                rows(columns, 0),
                shift.isEmpty() ? new double[columns.rows()] : columns.y()[1]);
    }

    private static List<String> defaultNames(int count) {
        return IntStream.range(0, count).mapToObj(Domain::defaultName).toList();
    }

    private static Samples columns(Table table, List<String> inputs, List<String> outputs) throws IOException {
        Domain anywhere = new Domain(
                inputs.stream().map(name -> Input.numeric(name, 0, 0)).toList());
        return table.samples(anywhere, outputs, false).samples();
    }

    private static double[][] rows(Samples columns, int first) {
        return IntStream.range(0, columns.rows())
                .mapToObj(row -> Arrays.copyOfRange(columns.row(row), first, columns.x().length))
                .toArray(double[][]::new);
    }

    public BarronFunction cosines() {
        return BarronFunction.cosines(heights, directions, shifts);
    }

    public BarronFunction ridges(Activation activation) {
        return BarronFunction.ridges(Network.shallow(directions, shifts, heights, 0, activation));
    }
}
