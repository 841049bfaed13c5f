package dev.ridgeline.spark;

import static org.apache.spark.sql.functions.trim;

import dev.ridgeline.Fitter;
import dev.ridgeline.ShortfallException;
import dev.ridgeline.Surrogate;
import dev.ridgeline.model.Domain;
import dev.ridgeline.model.Input;
import dev.ridgeline.model.Model;
import dev.ridgeline.model.Output;
import dev.ridgeline.model.Samples;
import dev.ridgeline.model.Words;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.broadcast.Broadcast;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.types.BooleanType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.NumericType;
import org.apache.spark.sql.types.StringType;
import org.apache.spark.sql.types.StructField;

/**
 * Fits a DataFrame of any size. The driver fits a seeded sample of its rows, and the stated error comes from all the
 * other rows, scored on the cluster. The frame is read twice, and once more for each category.
 *
 * <pre>{@code
 * Surrogate flow = SparkFitter.of(Ridgeline.fitter()).fit(runs, List.of("radius", "soil"), List.of("flow"));
 * }</pre>
 */
public final class SparkFitter {
    private static final int DEFAULT_ROWS = 20_000;

    /** Rows beyond the sample that set the interval's width; they fix its coverage to about 0.2%. */
    private static final int CALIBRATION_ROWS = 10_000;

    private final Fitter fitter;
    private final int rows;
    private final long seed;

    private SparkFitter(Fitter fitter, int rows, long seed) {
        this.fitter = fitter;
        this.rows = rows;
        this.seed = seed;
    }

    /** Fits with these options, on at most 20,000 rows. */
    public static SparkFitter of(Fitter fitter) {
        return new SparkFitter(fitter, DEFAULT_ROWS, 0);
    }

    /** Sets the most rows that are fitted. */
    public SparkFitter sampleRows(int rows) {
        if (rows < 1 || rows > Integer.MAX_VALUE - CALIBRATION_ROWS) {
            throw new IllegalArgumentException("a sample cannot have " + rows + " rows");
        }
        return new SparkFitter(fitter, rows, seed);
    }

    /** Sets the seed that chooses the sample. */
    public SparkFitter sampleSeed(long seed) {
        return new SparkFitter(fitter, rows, seed);
    }

    /**
     * Fits some columns to others. A string or boolean input is a category. A row with a null or NaN input is left out,
     * as is a null or NaN output, and the model's notes count such rows.
     *
     * @throws ShortfallException if the error on the other rows falls short of what was asked
     */
    public Surrogate fit(Dataset<Row> frame, List<String> inputs, List<String> outputs) {
        List<Input> columns = Stream.concat(
                        inputs.stream().map(name -> describe(frame, name, true)),
                        outputs.stream().map(name -> describe(frame, name, false)))
                .toList();
        int d = inputs.size();
        boolean[] categories = new boolean[d];
        IntStream.range(0, d).forEach(i -> categories[i] = columns.get(i).isCategory());
        JavaRDD<double[]> table = numbers(Columns.bind(frame, columns));
        Census census = table.treeAggregate(
                new Census(categories, outputs.size(), rows + CALIBRATION_ROWS, seed), Census::add, Census::merge);
        if (census.usable == 0) {
            throw new IllegalArgumentException("the DataFrame has no row with every input and an output");
        }

        List<double[]> training = census.training(rows);
        Model model = fitSample(samples(columns, d, census, training));
        long[] seen = training.stream()
                .mapToLong(row -> Census.hash(row, d, 0))
                .sorted()
                .toArray();
        Tally[] tallies = score(table, model, seen, frame.sparkSession());
        List<double[]> others =
                census.sample().stream().filter(row -> isNew(row, d, seen)).toList();
        List<String> notes = notes(census, training.size());
        List<Output> restated = IntStream.range(0, tallies.length)
                .mapToObj(k -> Restatement.of(
                        model, k, tallies[k], others, census.highest[d + k] - census.lowest[d + k], notes))
                .toList();
        return Surrogate.of(new Model(model.domain(), model.box(), restated, model.coverage(), model.provenance()))
                .orThrow();
    }

    /** A column's name and any levels; its bounds are not known yet. */
    private static Input describe(Dataset<Row> frame, String name, boolean input) {
        StructField field = Columns.find(frame.schema(), name);
        if (field.dataType() instanceof NumericType) {
            return Input.numeric(field.name(), 0, 0);
        }
        if (!input || !(field.dataType() instanceof StringType || field.dataType() instanceof BooleanType)) {
            throw new IllegalArgumentException(
                    "column '" + name + "' is of type " + field.dataType().simpleString() + "; cast it to double");
        }
        List<String> levels = frame.select(
                        trim(Columns.column(field).cast(DataTypes.StringType)).as("level"))
                .where("level is not null")
                .distinct()
                .limit(Input.MOST_LEVELS + 1)
                .as(Encoders.STRING())
                .collectAsList();
        if (levels.isEmpty() || levels.size() > Input.MOST_LEVELS) {
            throw new IllegalArgumentException("column '" + name + "' is text, and a category needs from 1 to "
                    + Input.MOST_LEVELS + " different values; if it holds numbers, cast it to double");
        }
        return Input.category(field.name(), levels.stream().sorted().toList());
    }

    private static JavaRDD<double[]> numbers(Columns.Bound bound) {
        Columns columns = bound.columns();
        return bound.rows().map(row -> {
            double[] numbers = new double[columns.size()];
            Arrays.setAll(numbers, c -> columns.read(row, c));
            return numbers;
        });
    }

    /** The box is the whole table's, so that every row is inside the domain. */
    private static Samples samples(List<Input> columns, int d, Census census, List<double[]> training) {
        List<Input> bounded = new ArrayList<>();
        for (int c = 0; c < columns.size(); c++) {
            Input column = columns.get(c);
            if (!Double.isFinite(census.highest[c] - census.lowest[c])) {
                throw new IllegalArgumentException(
                        "column '" + column.name() + "' has an infinite value, or none at all");
            }
            bounded.add(
                    column.isCategory() ? column : Input.numeric(column.name(), census.lowest[c], census.highest[c]));
        }
        double[][] all = Samples.columns(training.toArray(double[][]::new));
        return new Samples(
                new Domain(bounded.subList(0, d)),
                Arrays.copyOf(all, d),
                bounded.stream().skip(d).map(Input::name).toList(),
                Arrays.copyOfRange(all, d, all.length));
    }

    /** Whether the result falls short is decided on the other rows. */
    private Model fitSample(Samples samples) {
        try {
            return fitter.fit(samples).model();
        } catch (ShortfallException shortfall) {
            return shortfall.best().model();
        }
    }

    /** Partitions are summed in order, so that the figures do not depend on which task ends first. */
    private static Tally[] score(JavaRDD<double[]> table, Model model, long[] seen, SparkSession spark) {
        int d = model.domain().dimension();
        Broadcast<Shipped> shipped = Shipped.broadcast(model, spark);
        Broadcast<long[]> fitted =
                JavaSparkContext.fromSparkContext(spark.sparkContext()).broadcast(seen);
        List<Tally[]> parts = table.filter(row -> Census.isUsable(row, d) && isNew(row, d, fitted.value()))
                .mapPartitions(rows -> List.<Tally[]>of(Tally.of(shipped.value().model(), rows))
                        .iterator())
                .collect();
        return IntStream.range(0, model.outputs().size())
                .mapToObj(k -> parts.stream().map(part -> part[k]).reduce(Tally.NONE, Tally::plus))
                .toArray(Tally[]::new);
    }

    /** A row that repeats the inputs of a fitted one is not a fair test. */
    private static boolean isNew(double[] row, int d, long[] seen) {
        return Arrays.binarySearch(seen, Census.hash(row, d, 0)) < 0;
    }

    private List<String> notes(Census census, int fitted) {
        List<String> notes = new ArrayList<>();
        if (fitted < census.usable) {
            notes.add("Fitted on " + Words.count(fitted, "distinct row") + " of " + Words.count(census.usable, "row")
                    + ", sampled with seed " + seed + ".");
        }
        if (census.incomplete > 0) {
            notes.add("Left out " + Words.count(census.incomplete, "row") + " with a missing input or no output.");
        }
        return notes;
    }
}
