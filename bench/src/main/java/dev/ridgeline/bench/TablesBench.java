package dev.ridgeline.bench;

import dev.ridgeline.Surrogate;
import dev.ridgeline.model.Words;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * Fits each pair of tables in a folder with the command, beside the best peer's error in {@code best.tsv}.
 *
 * <p>Arguments: the folder, then any table names, then {@code --time} to run the peer that sets the pace for a table of
 * that size, and {@code --quick} for quick effort beside scikit-learn's default network.
 */
public final class TablesBench {
    /** A gain counts for no more than this, so that one exact fit does not decide the mean. */
    private static final double MOST_GAIN = 100;

    private TablesBench() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        List<String> arguments = List.of(args);
        boolean quick = arguments.contains("--quick");
        Map<String, String[]> best = Files.readAllLines(Places.PEERS.resolve("best.tsv")).stream()
                .map(line -> line.split("\t", -1))
                .collect(Collectors.toMap(cells -> cells[0], cells -> cells));
        Map<String, List<Double>> gains = new TreeMap<>();
        Figures.table(
                "Tables",
                "Table",
                "Rows",
                "Test RMSE",
                "Peer's / ours",
                "Stated / test",
                "Covered",
                "Seconds",
                "MB",
                "Our time / peer's");
        for (Pair pair : Pair.in(
                Path.of(args[0]),
                arguments.stream()
                        .skip(1)
                        .filter(name -> !name.startsWith("--"))
                        .toList())) {
            Path file = Files.createTempFile("ridgeline", ".json");
            Timing.Finished fit = Timing.process(
                    Places.RIDGELINE, "fit", pair.train(), "-o", file, "--effort", quick ? "quick" : "normal");
            Surrogate model = Surrogate.load(file);
            Files.delete(file);
            Score score = Score.of(model, Pair.read(pair.test()));
            int rows = model.model().provenance().evaluations();
            String[] known = best.get(pair.name());
            double rival = known == null ? Double.NaN : Double.parseDouble(known[5]);
            String pace = "";
            if (quick || arguments.contains("--time")) {
                String peer = quick ? "mlp_default" : rows <= 300 ? "krg" : rows <= 4000 ? "gp1000" : "xgb";
                Timing.Finished theirs = pair.peer(peer, "--limit", "300");
                pace = Words.of(fit.seconds() / theirs.seconds()) + " (" + peer + ")";
                rival = quick || known == null ? leastError(theirs) : rival;
            }
            gains.computeIfAbsent(known == null ? "other" : known[1], kind -> new ArrayList<>())
                    .add(rival / score.rmse());
            Figures.row(
                    pair.name(),
                    rows,
                    score.rmse(),
                    rival / score.rmse(),
                    model.accuracy().rmse() / score.rmse(),
                    score.covered(),
                    fit.seconds(),
                    Math.round(fit.megabytes()),
                    pace);
        }
        Figures.table("Peer's error over ours", "Kind", "Geometric mean", "Least");
        gains.forEach((kind, ratios) -> Figures.row(
                kind,
                Math.exp(ratios.stream()
                        .mapToDouble(ratio -> Math.log(Math.min(MOST_GAIN, ratio)))
                        .average()
                        .orElseThrow()),
                Collections.min(ratios)));
    }

    /** The lowest test RMSE that a run of peers reported. */
    static double leastError(Timing.Finished peers) {
        return peers.jsonLines().stream()
                .mapToDouble(
                        line -> line.get("rmse") instanceof Number rmse ? rmse.doubleValue() : Double.POSITIVE_INFINITY)
                .min()
                .orElseThrow();
    }
}
