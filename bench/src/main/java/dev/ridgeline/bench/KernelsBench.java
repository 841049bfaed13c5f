package dev.ridgeline.bench;

import dev.ridgeline.internal.linalg.Cholesky;
import dev.ridgeline.internal.linalg.Matrices;
import dev.ridgeline.model.Samples;
import dev.ridgeline.network.Layer;
import dev.ridgeline.network.RandomFeatures;
import dev.ridgeline.problems.Analytic;
import java.io.IOException;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.SplittableRandom;

/** Linear algebra beside NumPy on the same cores. */
public final class KernelsBench {
    private KernelsBench() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        Map<String, Double> ours = new LinkedHashMap<>();
        double[][] vectors = Analytic.ridgeSum(2000, 1, 0).draw(500, 1);
        double[][] gram = Matrices.square(500);
        ours.put("Gram matrix, 2,000 x 500", Timing.warm(() -> {
            Matrices.clear(gram, 500, 500);
            Matrices.addGram(vectors, 500, 2000, gram);
            return gram;
        }));
        Cholesky cholesky = new Cholesky(500);
        ours.put("Cholesky, 500", Timing.warm(() -> cholesky.factor(gram, 0)));
        double[][] rows = Analytic.TILTED_BELL.draw(2304, 1);
        Samples samples = Samples.of(rows, Analytic.TILTED_BELL.values(rows));
        Layer hidden = RandomFeatures.draw(2, 1024, 2, 2, new SplittableRandom(1));
        ours.put(
                "Random features, 2,304 x 1,024",
                Timing.warm(() -> RandomFeatures.fit(hidden, samples.x(), samples.y()[0])));
        Iterator<String> theirs = Timing.process(Places.PYTHON, Places.script("linear_algebra.py"))
                .out()
                .lines()
                .iterator();
        Figures.table("Kernels", "Job", "Our ms", "NumPy's time / ours");
        ours.forEach((job, seconds) -> Figures.row(job, 1e3 * seconds, Double.parseDouble(theirs.next()) / seconds));
    }
}
