package dev.ridgeline.io.table;

import dev.ridgeline.Outside;
import dev.ridgeline.model.Input;
import dev.ridgeline.model.Model;
import dev.ridgeline.model.Output;
import dev.ridgeline.model.Words;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Copies a table to CSV with a model's predictions beside each row, in constant memory and on all threads.
 *
 * <p>After the given columns come {@code NAME_predicted}, {@code NAME_low} and {@code NAME_high} for each output, then
 * each {@code dNAME_dINPUT}, then each {@code d2NAME_dINPUT_dINPUT}. A refused row keeps its place, with those cells
 * empty.
 */
public final class Predictor {
    /** Added cells in a block, which bounds the memory for a Hessian of many inputs. */
    private static final int BLOCK_CELLS = 1 << 16;

    private final Model model;
    private final Outside outside;
    private final boolean gradient;
    private final boolean hessian;
    private final int[] numeric;

    /**
     * What became of the rows.
     *
     * @param outside the rows outside the domain, whether refused or not
     * @param refused the rows without a prediction
     * @param firstRefusal the first such row and the reason, or empty
     * @param notes what was skipped or assumed in reading
     */
    public record Outcome(long rows, long outside, long refused, String firstRefusal, List<String> notes) {
        private Outcome plus(Outcome later) {
            return new Outcome(
                    rows + later.rows,
                    outside + later.outside,
                    refused + later.refused,
                    refused > 0 ? firstRefusal : later.firstRefusal,
                    later.notes);
        }
    }

    private record Piece(byte[] csv, Outcome outcome) {}

    /** Predicts values and intervals, and refuses rows outside the domain. */
    public Predictor(Model model) {
        this(model, Outside.REFUSE, false, false);
    }

    private Predictor(Model model, Outside outside, boolean gradient, boolean hessian) {
        this.model = model;
        this.outside = outside;
        this.gradient = gradient;
        this.hessian = hessian;
        this.numeric = IntStream.range(0, model.domain().dimension())
                .filter(i -> !model.domain().input(i).isCategory())
                .toArray();
    }

    /** No policy admits a missing value or an unseen level. */
    public Predictor outside(Outside policy) {
        return new Predictor(model, policy, gradient, hessian);
    }

    public Predictor gradient(boolean wanted) {
        return new Predictor(model, outside, wanted, hessian);
    }

    /** The Hessian is symmetric, so each pair of inputs has one column. */
    public Predictor hessian(boolean wanted) {
        return new Predictor(model, outside, gradient, wanted);
    }

    /** Reads the table and writes the CSV. The stream is flushed, not closed. */
    public Outcome write(Table table, OutputStream out) throws IOException {
        return table.consume(() -> {
            List<String> outputs = model.outputs().stream().map(Output::name).toList();
            Binding binding = new Binding(table.layout(), model.domain(), outputs, false);
            List<String> added = addedNames();
            List<String> notes = new ArrayList<>();
            // The header waits in this writer, so that a fault in a short table leaves the stream untouched.
            CsvWriter header = new CsvWriter(out);
            header.header(Stream.concat(givenNames(table, binding, added, notes).stream(), added.stream())
                    .toList());
            AtomicReference<Outcome> total = new AtomicReference<>(new Outcome(0, 0, 0, "", List.of()));
            table.stream(
                    Math.max(1, BLOCK_CELLS / added.size()), block -> predict(binding, block, added.size()), piece -> {
                        Outcome before = Objects.requireNonNull(total.get());
                        if (before.rows == 0) {
                            header.flush();
                        }
                        out.write(piece.csv);
                        total.set(before.plus(piece.outcome));
                    });
            header.flush();
            notes.addAll(0, binding.notes(table));
            return Objects.requireNonNull(total.get()).plus(new Outcome(0, 0, 0, "", List.copyOf(notes)));
        });
    }

    private static List<String> givenNames(Table table, Binding binding, List<String> added, List<String> notes) {
        Set<String> taken = new HashSet<>(table.names());
        List<String> names = new ArrayList<>();
        for (Layout.Column column : binding.columns()) {
            String name = column.name();
            if (added.contains(name)) {
                while (!taken.add(name)) {
                    name += "_old";
                }
                notes.add("The table's own " + TableException.quote(column.name()) + " is written as "
                        + TableException.quote(name) + ".");
            }
            names.add(column.named() || table.layout().header().isEmpty() ? name : "");
        }
        return names;
    }

    private List<String> addedNames() {
        List<Output> outputs = model.outputs();
        List<Input> inputs =
                Arrays.stream(numeric).mapToObj(model.domain()::input).toList();
        long count = outputs.size()
                * (3L + (gradient ? inputs.size() : 0) + (hessian ? inputs.size() * (inputs.size() + 1L) / 2 : 0));
        if (count > Limits.COLUMNS) {
            throw new TableException("the predictions would add " + Words.count(count, "column")
                    + ", past the limit of " + Words.count(Limits.COLUMNS, "column") + "; ask for fewer derivatives");
        }
        List<String> names = new ArrayList<>();
        outputs.forEach(y -> names.addAll(y.predictionColumns()));
        for (Output y : gradient ? outputs : List.<Output>of()) {
            inputs.forEach(x -> names.add(y.derivativeColumn(x)));
        }
        for (Output y : hessian ? outputs : List.<Output>of()) {
            for (int i = 0; i < inputs.size(); i++) {
                for (int j = i; j < inputs.size(); j++) {
                    names.add(y.derivativeColumn(inputs.get(i), inputs.get(j)));
                }
            }
        }
        return names;
    }

    private Piece predict(Binding binding, Block block, int added) {
        double[][] given = binding.values(block);
        BitSet beyond = binding.outside(given);
        BitSet refused = binding.unusable(given);
        beyond.andNot(refused);
        if (outside == Outside.REFUSE) {
            refused.or(beyond);
        }
        double[][] x = outside == Outside.CLAMP ? Estimates.clamped(model.domain(), given) : given;
        Estimates estimates = Estimates.of(model, x, given, refused, gradient);
        CsvRows csv =
                new CsvRows(block.length() + block.rows() * (binding.columns().size() + CsvRows.NUMBER * added));
        for (int row = 0; row < block.rows(); row++) {
            binding.copy(block, row, csv);
            if (estimates.isFinite(row)) {
                addPredictions(estimates, x, row, csv);
            } else {
                refused.set(row);
                IntStream.range(0, added).forEach(cell -> csv.number(Double.NaN));
            }
            csv.endRow();
        }
        String reason = refused.isEmpty() ? "" : whyRefused(binding, block, given, refused.nextSetBit(0));
        return new Piece(
                csv.take(), new Outcome(block.rows(), beyond.cardinality(), refused.cardinality(), reason, List.of()));
    }

    private void addPredictions(Estimates estimates, double[][] x, int row, CsvRows csv) {
        int outputs = model.outputs().size();
        for (int k = 0; k < outputs; k++) {
            csv.number(estimates.value()[k][row]);
            csv.number(estimates.low()[k][row]);
            csv.number(estimates.high()[k][row]);
        }
        for (int k = 0; gradient && k < outputs; k++) {
            for (int i : numeric) {
                csv.number(estimates.gradient()[k][i][row]);
            }
        }
        for (int k = 0; hessian && k < outputs; k++) {
            double[] point = Arrays.stream(x).mapToDouble(column -> column[row]).toArray();
            double[][] second = model.outputs().get(k).form().jet(point).hessian();
            for (int i = 0; i < numeric.length; i++) {
                for (int j = i; j < numeric.length; j++) {
                    csv.number(second[numeric[i]][numeric[j]]);
                }
            }
        }
    }

    private String whyRefused(Binding binding, Block block, double[][] x, int row) {
        for (int i = 0; i < x.length; i++) {
            Input input = model.domain().input(i);
            if (!input.contains(x[i][row])
                    && (outside == Outside.REFUSE || input.isCategory() || Double.isNaN(x[i][row]))) {
                return String.valueOf(binding.refusal(block, row, i, x[i][row]).getMessage());
            }
        }
        return "row " + block.line(row) + ": the model has no finite value there";
    }
}
