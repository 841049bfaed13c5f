package dev.ridgeline;

import dev.ridgeline.internal.kernel.Parallel;
import dev.ridgeline.model.Domain;
import dev.ridgeline.model.Model;
import dev.ridgeline.model.Monitor;
import dev.ridgeline.model.Progress;
import dev.ridgeline.model.Samples;
import dev.ridgeline.network.Activation;
import dev.ridgeline.sampling.Evaluations;
import dev.ridgeline.sampling.Evaluator;
import dev.ridgeline.select.Budget;
import dev.ridgeline.select.Effort;
import dev.ridgeline.select.FunctionFit;
import dev.ridgeline.select.Method;
import dev.ridgeline.select.Optimizer;
import dev.ridgeline.select.Settings;
import dev.ridgeline.select.TableFit;
import dev.ridgeline.select.Tolerance;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/**
 * The options of a fit. None has to be set. The same data, options and seed give the same model on any number of
 * threads. Interrupting the fitting thread ends the fit early, with the best model so far.
 */
public final class Fitter {
    private Method method = Method.AUTO;
    private Effort effort = Effort.NORMAL;
    private long seed;
    private int threads = Parallel.cores();
    private Optional<Tolerance> tolerance = Optional.empty();
    private Optional<Duration> timeLimit = Optional.empty();
    private OptionalInt width = OptionalInt.empty();
    private OptionalInt depth = OptionalInt.empty();
    private Optional<Activation> activation = Optional.empty();
    private Optional<Optimizer> optimizer = Optional.empty();
    private OptionalInt steps = OptionalInt.empty();
    private OptionalDouble rate = OptionalDouble.empty();
    private OptionalInt batch = OptionalInt.empty();
    private Optional<Settings.DegreeChoice> degree = Optional.empty();
    private List<String> inputNames = List.of();
    private List<String> outputNames = List.of();
    private Optional<Domain> domain = Optional.empty();
    private Optional<Budget> budget = Optional.empty();
    private Optional<Evaluations> record = Optional.empty();
    private int jobs = 1;
    private Consumer<Progress> listener = progress -> {};
    private BooleanSupplier stop = () -> false;

    Fitter() {}

    /** Limits the search to one family of models. */
    public Fitter method(Method method) {
        this.method = method;
        return this;
    }

    /** Trades time for accuracy. */
    public Fitter effort(Effort effort) {
        this.effort = effort;
        return this;
    }

    public Fitter seed(long seed) {
        this.seed = seed;
        return this;
    }

    /** The threads that fitting may use; all cores by default. */
    public Fitter threads(int threads) {
        this.threads = within("threads", threads, 1024);
        return this;
    }

    /** Asks that the largest error be at most this share of the output's range. */
    public Fitter tolerance(double share) {
        this.tolerance = Optional.of(new Tolerance(share, true));
        return this;
    }

    /** Asks that the largest error be at most this much, in the output's units. */
    public Fitter absoluteTolerance(double error) {
        this.tolerance = Optional.of(new Tolerance(error, false));
        return this;
    }

    /** Ends the search after about this long. A fit that reaches the limit depends on the machine's speed. */
    public Fitter timeLimit(Duration limit) {
        if (limit.isNegative() || limit.isZero()) {
            throw new IllegalArgumentException("the time limit must be above zero");
        }
        this.timeLimit = Optional.of(limit);
        return this;
    }

    /** Asks for exactly one plain network, with this many units in each hidden layer. */
    public Fitter width(int width) {
        this.width = OptionalInt.of(within("width", width, 1_000_000));
        return this;
    }

    /** The number of hidden layers. */
    public Fitter depth(int depth) {
        this.depth = OptionalInt.of(within("depth", depth, 100));
        return this;
    }

    public Fitter activation(Activation activation) {
        this.activation = Optional.of(activation);
        return this;
    }

    public Fitter optimizer(Optimizer optimizer) {
        this.optimizer = Optional.of(optimizer);
        return this;
    }

    /** The most steps that the optimiser takes. */
    public Fitter steps(int steps) {
        this.steps = OptionalInt.of(within("steps", steps, 10_000_000));
        return this;
    }

    /** Adam's learning rate. */
    public Fitter rate(double rate) {
        if (!(rate > 0 && Double.isFinite(rate))) {
            throw new IllegalArgumentException("rate " + rate + " is not a positive number");
        }
        this.rate = OptionalDouble.of(rate);
        return this;
    }

    /** Has Adam use mini-batches of this many rows, with a rate that rises and then falls to zero. */
    public Fitter batch(int rows) {
        this.batch = OptionalInt.of(within("batch", rows, Integer.MAX_VALUE / 2));
        return this;
    }

    /** Asks for a tensor series of this degree in every input, or of these degrees, one for each. */
    public Fitter degree(int... degrees) {
        this.degree = Optional.of(
                new Settings.DegreeChoice(Arrays.stream(degrees).boxed().toList(), false));
        return this;
    }

    /** Asks for the series of all terms whose degrees add up to at most this. */
    public Fitter totalDegree(int degree) {
        this.degree = Optional.of(new Settings.DegreeChoice(List.of(degree), true));
        return this;
    }

    /** Names the columns of rows that are given as arrays; x1, x2, ... by default. */
    public Fitter inputs(String... names) {
        this.inputNames = List.of(names);
        return this;
    }

    /** Names the outputs. */
    public Fitter outputs(String... names) {
        this.outputNames = List.of(names);
        return this;
    }

    /** States the box, names and categories of a table's inputs. By default the domain is the rows' range, padded. */
    public Fitter domain(Domain domain) {
        this.domain = Optional.of(domain);
        return this;
    }

    /**
     * The most calls of a function, checks included. By default a function of up to three inputs may take {@value
     * Budget#FEW_INPUTS} if they will resolve it, and any other takes {@value Budget#SCATTERED}.
     */
    public Fitter maxEvaluations(int calls) {
        this.budget = Optional.of(Budget.of(calls));
        return this;
    }

    /** Calls a function from this many threads at once; from the caller's alone by default. */
    public Fitter jobs(int jobs) {
        this.jobs = within("jobs", jobs, 1024);
        return this;
    }

    /** Adds each call of a function to this record, and repeats none that it already holds. */
    public Fitter record(Evaluations record) {
        this.record = Optional.of(record);
        return this;
    }

    /** Receives progress, one report at a time, from any thread. */
    public Fitter listener(Consumer<Progress> listener) {
        this.listener = listener;
        return this;
    }

    /** Ends the fit early, with the best model so far, once this condition holds. Any thread may test it. */
    public Fitter stopWhen(BooleanSupplier stop) {
        this.stop = stop;
        return this;
    }

    /**
     * Fits a table with one value per row.
     *
     * @throws ShortfallException if the result falls short of what was asked
     */
    public Surrogate fit(double[][] rows, double[] values) {
        return fitColumns(Samples.columns(rows), new double[][] {values});
    }

    /** Fits a table with several outputs per row. */
    public Surrogate fit(double[][] rows, double[][] values) {
        return fitColumns(Samples.columns(rows), Samples.columns(values));
    }

    /** Fits samples that carry their own names and categories. */
    public Surrogate fit(Samples samples) {
        Samples boxed = domain.map(box -> new Samples(box, samples.x(), samples.outputNames(), samples.y()))
                .orElse(samples);
        return run(monitor -> domain.isPresent()
                ? TableFit.fit(boxed, settings(), monitor)
                : TableFit.fitPadded(boxed, settings(), monitor));
    }

    /**
     * Fits a function on a domain. A call that throws or returns NaN is noted with its point, and the fit goes on.
     *
     * @throws ShortfallException if the result falls short of what was asked
     * @throws FailedCallsException if many calls fail; it carries the results of the others
     */
    public Surrogate fit(ToDoubleFunction<double[]> function, Domain domain) {
        return fitOutputs(x -> new double[] {function.applyAsDouble(x)}, domain);
    }

    /** Fits a function of one number, named x unless {@link #inputs} says otherwise, from a to b. */
    public Surrogate fit(DoubleUnaryOperator function, double a, double b) {
        return fit(x -> function.applyAsDouble(x[0]), Domain.of(inputNames.isEmpty() ? "x" : inputNames.get(0), a, b));
    }

    /** Fits a function with several outputs, each to its own accuracy, from one set of calls. */
    public Surrogate fitOutputs(Function<double[], double[]> function, Domain domain) {
        return fitBatches(Evaluator.of(function, jobs), domain);
    }

    /** Fits a function that is called a batch of points at a time, as on a cluster. */
    public Surrogate fitBatches(Evaluator function, Domain domain) {
        Settings settings = settings();
        Budget calls = budget.orElseGet(() -> Budget.standard(domain, settings));
        return run(monitor -> FunctionFit.fit(
                function, domain, outputNames, calls, record.orElseGet(Evaluations::new), settings, monitor));
    }

    private Surrogate fitColumns(double[][] x, double[][] y) {
        List<String> inputs = !inputNames.isEmpty()
                ? inputNames
                : domain.map(Domain::names)
                        .orElseGet(() -> IntStream.range(0, x.length)
                                .mapToObj(Domain::defaultName)
                                .toList());
        List<String> outputs = !outputNames.isEmpty()
                ? outputNames
                : y.length == 1
                        ? List.of("y")
                        : IntStream.rangeClosed(1, y.length)
                                .mapToObj(k -> "y" + k)
                                .toList();
        Samples samples = new Samples(Samples.boxOf(inputs, x), x, outputs, y);
        IntStream.range(0, y.length).forEach(k -> Samples.requireFinite(outputs.get(k), y[k]));
        return fit(samples);
    }

    private Settings settings() {
        return new Settings(
                method,
                effort,
                seed,
                tolerance,
                new Settings.NetworkChoice(width, depth, activation, optimizer, steps, rate, batch),
                degree);
    }

    private Surrogate run(Function<Monitor, Model> fit) {
        Thread caller = Thread.currentThread();
        long start = System.nanoTime();
        Monitor monitor = new Monitor(
                listener,
                () -> caller.isInterrupted()
                        || stop.getAsBoolean()
                        || timeLimit
                                .filter(limit -> limit.compareTo(Duration.ofNanos(System.nanoTime() - start)) < 0)
                                .isPresent());
        return Surrogate.of(Parallel.withThreads(threads, () -> fit.apply(monitor)))
                .orThrow();
    }

    private static int within(String name, int value, int most) {
        if (value < 1 || value > most) {
            throw new IllegalArgumentException(name + " is " + value + ", but must be from 1 to " + most);
        }
        return value;
    }
}
