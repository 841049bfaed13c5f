package dev.ridgeline.bench;

import dev.ridgeline.Ridgeline;
import dev.ridgeline.Surrogate;
import dev.ridgeline.internal.linalg.Shuffle;
import dev.ridgeline.model.Samples;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;

/**
 * Repeats fits of the named pairs in a folder: {@code seeds} changes only the seed, and {@code splits} deals the training
 * and test rows afresh each time. Arguments: the mode, the number of fits, the folder, and the names.
 */
public final class HonestyBench {
    private HonestyBench() {}

    public static void main(String[] args) throws IOException {
        int fits = Integer.parseInt(args[1]);
        Figures.table(
                fits + " " + args[0],
                "Table",
                "Median test RMSE",
                "Worst / median",
                "Median stated / test",
                "Covered",
                "Refused");
        for (Pair pair : Pair.in(Path.of(args[2]), List.of(args).subList(3, args.length))) {
            Samples train = Pair.read(pair.train());
            Samples test = Pair.read(pair.test());
            List<Score> scores = new ArrayList<>();
            double[] stated = new double[fits];
            for (int seed = 0; seed < fits; seed++) {
                List<Samples> dealt = args[0].equals("splits") ? deal(train, test, seed) : List.of(train, test);
                Surrogate model = Ridgeline.fitter().seed(seed).fit(dealt.get(0));
                scores.add(Score.of(model, dealt.get(1)));
                stated[seed] = model.accuracy().rmse() / scores.get(seed).rmse();
            }
            double[] errors = scores.stream().mapToDouble(Score::rmse).sorted().toArray();
            Figures.row(
                    pair.name(),
                    Timing.median(errors),
                    errors[fits - 1] / Timing.median(errors),
                    Timing.median(stated),
                    scores.stream().mapToDouble(Score::covered).average().orElseThrow(),
                    scores.stream().mapToDouble(Score::refused).average().orElseThrow());
        }
    }

    private static List<Samples> deal(Samples train, Samples test, long seed) {
        int[] order = Shuffle.of(train.rows() + test.rows(), new SplittableRandom(seed));
        return Stream.of(Arrays.copyOf(order, train.rows()), Arrays.copyOfRange(order, train.rows(), order.length))
                .map(rows -> Samples.of(
                        Arrays.stream(rows)
                                .mapToObj(i -> i < train.rows() ? train.row(i) : test.row(i - train.rows()))
                                .toArray(double[][]::new),
                        Arrays.stream(rows)
                                .mapToDouble(i -> i < train.rows() ? train.y()[0][i] : test.y()[0][i - train.rows()])
                                .toArray()))
                .toList();
    }
}
