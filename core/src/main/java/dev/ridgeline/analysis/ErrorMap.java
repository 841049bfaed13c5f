package dev.ridgeline.analysis;

import dev.ridgeline.internal.kernel.Parallel;
import dev.ridgeline.model.Words;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/**
 * The squared error to expect at many places, up to a factor: a place's difficulty times its squared distance from the
 * nearest run, all squared. Each new run goes where it lowers the sum most, which keeps runs off lonely corners.
 */
final class ErrorMap {
    /** Places tried for each run, and for all runs together; many runs matter less one by one. */
    private static final int MOST_TRIED = 64;

    private static final int MOST_TRIED_IN_ALL = 8192;

    /** A place is tried if its error is the largest of this many, drawn at random. */
    private static final int DRAWN = 8;

    private final double[][] places;
    private final double[] difficulty;
    private final double[] squares;

    ErrorMap(double[][] places, double[] distances, double[] difficulty) {
        this.places = places;
        this.difficulty = difficulty;
        this.squares =
                Arrays.stream(distances).map(distance -> distance * distance).toArray();
    }

    /** The indices of this many places, in the order in which they were chosen. */
    int[] choose(int count, SplittableRandom random) {
        int[] chosen = new int[count];
        int tried = Math.min(MOST_TRIED, MOST_TRIED_IN_ALL / count);
        for (int k = 0; k < count; k++) {
            int[] shortlist = IntStream.concat(
                            IntStream.of(worst(IntStream.range(0, places.length))),
                            IntStream.range(0, tried).map(t -> worst(random.ints(DRAWN, 0, places.length))))
                    .filter(j -> error(j, squares[j]) > 0)
                    .toArray();
            if (shortlist.length == 0) {
                throw new IllegalArgumentException("found only " + Words.count(k, "new run")
                        + " in the model's box, but " + count + " were asked for; the rest would repeat a row");
            }
            double[] changes = new double[shortlist.length];
            if (shortlist.length > 1) {
                Parallel.forEach(shortlist.length, s -> changes[s] = change(places[shortlist[s]]));
            }
            chosen[k] = shortlist[Ranks.lowest(changes)];
            for (int j = 0; j < places.length; j++) {
                squares[j] = Math.min(squares[j], Space.squaredDistance(places[j], places[chosen[k]]));
            }
        }
        return chosen;
    }

    private int worst(IntStream among) {
        return among.reduce((a, b) -> error(b, squares[b]) > error(a, squares[a]) ? b : a)
                .orElseThrow();
    }

    /** What a run here would add to the summed error, which is never positive. */
    private double change(double[] run) {
        double sum = 0;
        for (int j = 0; j < places.length; j++) {
            double square = Space.squaredDistance(places[j], run);
            sum += square < squares[j] ? error(j, square) - error(j, squares[j]) : 0;
        }
        return sum;
    }

    private double error(int place, double square) {
        double error = square > Space.SAME * Space.SAME ? difficulty[place] * square : 0;
        return error * error;
    }
}
