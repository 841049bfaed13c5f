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
        boolean bare = last >= 2
                && all.get(last).equals("y")
                && IntStream.range(0, last).allMatch(i -> all.get(i).equals(Domain.defaultName(i)));
        List<String> height = bare
                ? all.subList(0, 1)
                : all.stream().filter(name -> name.matches(HEIGHT)).toList();
        List<String> shift = bare
                ? all.subList(last, last + 1)
                : all.stream().filter(name -> name.matches(SHIFT)).toList();
        List<String> inputs = all.stream()
                .filter(name -> !height.contains(name) && !shift.contains(name))
                .toList();
        if (height.size() != 1 || shift.size() > 1 || inputs.isEmpty()) {
            throw new IllegalArgumentException(file
                    + ": expected one column 'amplitude', one for each input, and at most one 'phase' or 'bias', but found "
                    + all);
        }
        Domain anywhere = new Domain(
                inputs.stream().map(name -> Input.numeric(name, 0, 0)).toList());
        Samples columns = table.samples(
                        anywhere, Stream.concat(height.stream(), shift.stream()).toList(), false)
                .samples();
        return new Terms(
                bare
                        ? IntStream.range(0, inputs.size())
                                .mapToObj(Domain::defaultName)
                                .toList()
                        : inputs,
                columns.y()[0],
                IntStream.range(0, columns.rows()).mapToObj(columns::row).toArray(double[][]::new),
                shift.isEmpty() ? new double[columns.rows()] : columns.y()[1]);
    }

    public BarronFunction cosines() {
        return BarronFunction.cosines(heights, directions, shifts);
    }

    public BarronFunction ridges(Activation activation) {
        return BarronFunction.ridges(Network.shallow(directions, shifts, heights, 0, activation));
    }
}
