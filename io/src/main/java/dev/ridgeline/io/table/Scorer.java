package dev.ridgeline.io.table;

import dev.ridgeline.internal.linalg.Matrices;
import dev.ridgeline.model.Model;
import dev.ridgeline.model.Output;
import dev.ridgeline.model.Words;
import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.Predicate;

/** Adds up a model's errors over a table, in the order of its rows. */
final class Scorer {
    private final Model model;
    private final Table table;
    private final boolean dropMissing;
    private final Binding binding;
    private final List<Tally> tallies;
    private final List<String> absent;
    private long rows;
    private long outside;
    private long incomplete;

    private record Piece(Block block, double[][] values, BitSet unusable, Estimates estimates) {}

    Scorer(Model whole, Table table, boolean dropMissing) {
        Predicate<Output> given = output -> Roles.position(table.names(), output.name()) >= 0;
        List<Output> present = whole.outputs().stream().filter(given).toList();
        List<Output> outputs = present.isEmpty() || table.layout().header().isEmpty() ? whole.outputs() : present;
        this.model = new Model(whole.domain(), whole.box(), outputs, whole.coverage(), whole.provenance());
        this.table = table;
        this.dropMissing = dropMissing;
        this.binding = new Binding(
                table.layout(),
                model.domain(),
                outputs.stream().map(Output::name).toList(),
                true);
        this.tallies = outputs.stream().map(output -> new Tally(output.name())).toList();
        this.absent = whole.outputs().stream()
                .filter(output -> !outputs.contains(output))
                .map(Output::name)
                .toList();
    }

    Score score() throws IOException {
        table.stream(this::evaluate, this::add);
        List<String> notes = new ArrayList<>(binding.notes(table));
        if (!absent.isEmpty()) {
            notes.add("The table has no column for " + TableException.list(absent) + ".");
        }
        if (incomplete > 0) {
            notes.add(
                    "Left " + Words.count(incomplete, "row") + " out of the figures that need a value missing there.");
        }
        return new Score(rows, outside, tallies.stream().map(Tally::errors).toList(), notes);
    }

    private Piece evaluate(Block block) {
        double[][] values = binding.withKnownLevels(block);
        BitSet unusable = binding.unusable(values);
        Estimates estimates = Estimates.of(model, values, values, unusable, false);
        int[] undefined = binding.outside(values).stream()
                .filter(row -> !unusable.get(row) && !estimates.isFinite(row))
                .toArray();
        if (undefined.length == 0) {
            return new Piece(block, values, unusable, estimates);
        }
        double[][] x = Matrices.copy(values);
        double[][] inside = Estimates.clamped(model.domain(), values);
        for (int i = 0; i < inside.length; i++) {
            for (int row : undefined) {
                x[i][row] = inside[i][row];
            }
        }
        return new Piece(block, values, unusable, Estimates.of(model, x, values, unusable, false));
    }

    private void add(Piece piece) {
        int d = model.domain().dimension();
        BitSet beyond = binding.outside(piece.values);
        for (int row = 0; row < piece.block.rows(); row++) {
            incomplete += lacksValue(piece, row) ? 1 : 0;
            boolean scored = false;
            for (int k = 0; k < tallies.size() && !piece.unusable.get(row); k++) {
                double actual = piece.values[d + k][row];
                if (!Double.isNaN(actual)) {
                    Estimates estimates = piece.estimates;
                    boolean covered = estimates.low()[k][row] <= actual
                            && actual <= estimates.high()[k][row];
                    tallies.get(k).add(piece.block.line(row), actual, estimates.value()[k][row], covered);
                    scored = true;
                }
            }
            rows += scored ? 1 : 0;
            outside += scored && beyond.get(row) ? 1 : 0;
        }
    }

    private boolean lacksValue(Piece piece, int row) {
        for (int v = 0; v < piece.values.length; v++) {
            if (Double.isNaN(piece.values[v][row])) {
                if (!dropMissing) {
                    throw TableException.at(
                            piece.block.line(row),
                            binding.column(v).name(),
                            "the value is missing; fill it in, or leave such rows out with --drop-missing");
                }
                return true;
            }
        }
        return false;
    }

    /** One output's running figures. */
    private static final class Tally {
        private final String name;
        private final Norm errors = new Norm();
        private final Norm deviations = new Norm();
        private long count;
        private long covered;
        private long worstRow;
        private double mean;

        Tally(String name) {
            this.name = name;
        }

        void add(long row, double actual, double predicted, boolean isCovered) {
            double error = Math.abs(predicted - actual);
            worstRow = count == 0 || error > errors.largest ? row : worstRow;
            errors.add(error);
            covered += isCovered ? 1 : 0;
            // Welford's update.
            double step = actual - mean;
            mean += step / (double) ++count;
            deviations.add(Math.abs(step) * Math.sqrt((count - 1.0) / count));
        }

        Score.Errors errors() {
            if (count == 0) {
                throw new TableException("no row has all the inputs and a value for " + TableException.quote(name));
            }
            return new Score.Errors(
                    name,
                    count,
                    errors.rms(count),
                    errors.largest,
                    worstRow,
                    deviations.rms(count),
                    (double) covered / count);
        }
    }

    /** A sum of squares in units of its largest term, so that it neither overflows nor underflows. */
    private static final class Norm {
        private double largest;
        private double squares;

        void add(double size) {
            if (!(size <= largest)) {
                squares = 1 + squares * (largest / size) * (largest / size);
                largest = size;
            } else if (size > 0) {
                squares += (size / largest) * (size / largest);
            }
        }

        double rms(long count) {
            return largest * Math.sqrt(squares / count);
        }
    }
}
