package dev.ridgeline.bench;

import dev.ridgeline.Ridgeline;
import dev.ridgeline.Surrogate;
import dev.ridgeline.chebyshev.Chebyshev;
import dev.ridgeline.io.export.Export;
import dev.ridgeline.io.export.Format;
import dev.ridgeline.io.table.Table;
import dev.ridgeline.model.Domain;
import dev.ridgeline.model.Input;
import dev.ridgeline.model.Monitor;
import dev.ridgeline.model.Samples;
import dev.ridgeline.problems.Problem;
import dev.ridgeline.problems.Simulators;
import dev.ridgeline.select.Method;
import dev.ridgeline.select.Optimizer;
import dev.ridgeline.select.PlanLimits;
import dev.ridgeline.select.TablePlan;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;
import org.jspecify.annotations.Nullable;

/** Every feature as a {@link Job}, at a small size, a usual one and ten times that, with its files in a folder. */
final class Workload {
    /** The width of the two hidden layers in the model that is evaluated on many rows. */
    static final int WIDTH = 16;

    private static final Problem PROBLEM = Simulators.ABSORBER;
    private static final int[] FITTED = {100, 1000, 10_000};
    private static final int[] EVALUATED = {100, 100_000, 1_000_000};
    private static final int[] SHEETS = {100, 10_000, 100_000};
    private static final int[] WIDTHS = {4, WIDTH, 10 * WIDTH};
    private static final int[] FREQUENCIES = {10, 100, 1000};

    private final Path folder;
    private final List<Job> jobs = new ArrayList<>();

    Workload(Path folder) throws IOException {
        this.folder = Files.createDirectories(folder);
        for (int rows : FITTED) {
            addFits(rows);
        }
        for (int frequency : FREQUENCIES) {
            addCurve(frequency);
        }
        for (int rows : EVALUATED) {
            addBatches(rows);
        }
        for (int rows : SHEETS) {
            Path sheet = sheet(rows);
            add("Read xlsx (rows)", rows, () -> Table.read(sheet), peer("read", sheet), "score", model(4), sheet);
        }
        for (int width : WIDTHS) {
            addModel(width);
        }
        add("Start-up", 1, null, peer("start"), "--version");
    }

    List<Job> jobs() {
        return jobs;
    }

    /** Where each command that fits leaves its model. */
    Path fitted() {
        return folder.resolve("fitted.json");
    }

    /** Rows that no job learns from. */
    Path test() throws IOException {
        return table(3000);
    }

    /** A network with two hidden layers. What it costs to use does not depend on how well it is trained. */
    Path model(int width) throws IOException {
        Path file = folder.resolve("width" + width + ".json");
        if (!Files.exists(file)) {
            Domain box = new Domain(PROBLEM.inputs().stream()
                    .map(range -> Input.numeric(range.name(), range.lower(), range.upper()))
                    .toList());
            Ridgeline.fitter()
                    .domain(box)
                    .width(width)
                    .depth(2)
                    .optimizer(Optimizer.ADAM)
                    .steps(300)
                    .fit(Pair.read(table(1000)))
                    .save(file);
        }
        return file;
    }

    private void addFits(int rows) throws IOException {
        Path table = table(rows);
        Samples samples = Pair.read(table);
        for (Method method : Method.values()) {
            String peer = switch (method) {
                case AUTO, KRIGING -> "gp1000";
                case CHEBYSHEV -> "poly";
                case NETWORK, FEATURES -> "mlp_default";
            };
            add(
                    "Fit, " + method + " (rows), beside " + peer,
                    rows,
                    () -> Ridgeline.fitter().method(method).fit(samples),
                    List.of(Places.PEERS.resolve("fit_tables.py"), table, test(), peer),
                    "fit",
                    table,
                    "--method",
                    method,
                    "-o",
                    fitted());
        }
        add(
                "Plan (rows)",
                rows,
                () -> TablePlan.of(samples, PlanLimits.DEFAULT, Monitor.NONE),
                List.of(),
                "plan",
                table);
    }

    private void addCurve(int frequency) throws IOException {
        Callable<Chebyshev> fit = () -> Chebyshev.of(x -> Math.sin(frequency * x + x * x), -1, 1);
        Chebyshev curve = Timing.unchecked(fit);
        int degree = curve.parameters() - 1;
        Path file = folder.resolve("curve" + frequency + ".json");
        add(
                "Fit a curve (frequency)",
                frequency,
                fit,
                peer("curve", frequency, degree),
                "fit",
                "--function",
                "sin(" + frequency + "*x + x*x)",
                "--domain",
                "x=-1:1",
                "-o",
                file);
        add("Roots (frequency)", frequency, curve::roots, peer("roots", frequency, degree), "inspect", file);
    }

    private void addBatches(int rows) throws IOException {
        Path table = table(rows);
        Path model = model(WIDTH);
        Path out = folder.resolve("predicted.csv");
        Surrogate surrogate = Surrogate.load(model);
        double[][] points = PROBLEM.draw(rows, rows);
        add(
                "Values (rows)",
                rows,
                () -> surrogate.values(points),
                peer("values", table, WIDTH, out),
                "predict",
                model,
                table,
                "-o",
                out);
        add(
                "Gradients (rows)",
                rows,
                () -> surrogate.gradients(points),
                peer("gradients", table, WIDTH, out),
                "predict",
                model,
                table,
                "-o",
                out,
                "--gradient");
        add("Read CSV (rows)", rows, () -> Table.read(table), peer("read", table), "score", model(4), table);
    }

    private void addModel(int width) throws IOException {
        Path model = model(width);
        Surrogate surrogate = Surrogate.load(model);
        double[][] points = PROBLEM.draw(1000, 1000);
        add(
                "1,000 single values (width)",
                width,
                () -> Arrays.stream(points).mapToDouble(surrogate::value).sum(),
                peer("singles", table(1000), width));
        Path exported = folder.resolve("width" + width + ".py");
        Export.as(Format.PYTHON).write(surrogate, exported);
        add(
                "Inspect (width)",
                width,
                surrogate::inspect,
                List.of(Places.script("inspect_model.py"), exported),
                "inspect",
                model);
        Path saved = folder.resolve("saved.json");
        add(
                "Save (width)",
                width,
                () -> {
                    surrogate.save(saved);
                    return saved;
                },
                peer("save", table(100), width, folder.resolve("saved.pickle")));
        add("Load (width)", width, () -> Surrogate.load(model), peer("load", folder.resolve("saved.pickle")));
        for (Format format : Format.values()) {
            Path file = folder.resolve("Exported");
            add(
                    "Export, " + format + " (width)",
                    width,
                    () -> {
                        Export.as(format).write(surrogate, file);
                        return file;
                    },
                    List.of(),
                    "export",
                    model,
                    "--format",
                    format);
        }
    }

    private void add(String feature, int size, @Nullable Callable<?> library, List<Object> peer, Object... command) {
        jobs.add(new Job(feature, size, library, List.of(command), peer));
    }

    private static List<Object> peer(Object... arguments) {
        return Stream.concat(Stream.of(Places.script("sweep.py")), Arrays.stream(arguments))
                .toList();
    }

    private Path table(int rows) throws IOException {
        Path file = folder.resolve(rows + ".csv");
        if (!Files.exists(file)) {
            PROBLEM.writeTable(PROBLEM.draw(rows, rows), file);
        }
        return file;
    }

    private Path sheet(int rows) throws IOException {
        Path file = folder.resolve(rows + ".xlsx");
        if (Files.exists(file)) {
            return file;
        }
        try (OutputStream out = Files.newOutputStream(file);
                Workbook book = new Workbook(out, "ridgeline", "1.0")) {
            Worksheet sheet = book.newWorksheet("Runs");
            double[][] points = PROBLEM.draw(rows, rows);
            for (int i = 0, d = PROBLEM.dimension(); i <= d; i++) {
                sheet.value(0, i, i < d ? PROBLEM.inputs().get(i).name() : PROBLEM.output());
                for (int row = 0; row < rows; row++) {
                    sheet.value(row + 1, i, i < d ? points[row][i] : PROBLEM.value(points[row]));
                }
            }
        }
        return file;
    }
}
