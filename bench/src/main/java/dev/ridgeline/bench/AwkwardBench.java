package dev.ridgeline.bench;

import dev.ridgeline.Ridgeline;
import dev.ridgeline.Surrogate;
import dev.ridgeline.problems.Awkward;
import dev.ridgeline.problems.Problem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Fits the awkward problems beside the best of several peers, picked on the test rows. The argument is a folder to write to. */
public final class AwkwardBench {
    private AwkwardBench() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        Path folder = Files.createDirectories(Path.of(args[0]));
        Figures.table(
                "Awkward problems",
                "Problem",
                "Inputs",
                "Rows",
                "Test RMSE",
                "Best peer's",
                "Peer's / ours",
                "Stated / test",
                "Covered");
        run(folder, Awkward.PEAKS, 700);
        run(folder, Awkward.RINGING, 700);
        run(folder, Awkward.PAYOFF, 700);
        run(folder, Awkward.SIGNED, 600);
        run(folder, Awkward.HAYSTACK, 250);
        run(folder, Awkward.BEAM, 15);
        run(folder, Awkward.FRONT, 600);
    }

    private static void run(Path folder, Problem problem, int rows) throws IOException, InterruptedException {
        Pair pair = Pair.draw(folder, problem, rows, 1);
        Surrogate model = Ridgeline.fitter().fit(Pair.read(pair.train()));
        Score score = Score.of(model, Pair.read(pair.test()));
        double rival = TablesBench.leastError(pair.peer("gp", "mlp_lbfgs", "poly", "xgb"));
        if (problem.inputs().stream().allMatch(range -> range.lower() > 0)) {
            rival = Math.min(rival, TablesBench.leastError(pair.peer("gp", "mlp_lbfgs", "poly", "--log")));
        }
        Figures.row(
                problem.name(),
                problem.dimension(),
                rows,
                score.rmse(),
                rival,
                rival / score.rmse(),
                model.accuracy().rmse() / score.rmse(),
                score.covered());
    }
}
