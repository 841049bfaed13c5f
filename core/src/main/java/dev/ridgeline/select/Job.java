package dev.ridgeline.select;

import dev.ridgeline.model.Monitor;
import java.util.SplittableRandom;

/**
 * What every learner in one output's search shares.
 *
 * @param positive whether the output is above zero in the whole table, so that it may be logged
 * @param goal an RMSE below which there is no more to gain
 * @param boost a factor on the work that the effort allows
 */
record Job(Settings settings, Monitor monitor, boolean positive, double goal, double boost) {
    /** The arithmetic that networks may use on 2,000 rows at normal effort: a few seconds on two cores. */
    private static final double WORK = 8e10;

    /** Steps cost little on few rows, but as many are needed, so from {@link #SMALL} rows the work is at least this share. */
    private static final double LEAST_SHARE = 0.035;

    private static final double SMALL = 80;

    /** Tables beyond this many rows get no more work for the search. */
    private static final int LARGEST = 50_000;

    /** The arithmetic that a search for networks may use on this many rows. */
    double work(int rows) {
        double size = Math.min(rows, LARGEST) / 2000.0;
        double floor = LEAST_SHARE * Math.pow(Math.min(1, rows / SMALL), 2);
        return WORK * boost * settings.effort().share() * Math.max(Math.pow(size, size < 1 ? 1.3 : 0.6), floor);
    }

    Job boosted(double factor) {
        return new Job(settings, monitor, positive, goal, boost * factor);
    }

    /** A count for normal effort, scaled for work that grows as its cube. */
    int scaled(int normal) {
        return (int) (normal * Math.cbrt(settings.effort().share()));
    }

    /** Whether to leave out the stages that refine a fit, or that need much work before they pay. */
    boolean isQuick() {
        return settings.effort() == Effort.QUICK;
    }

    /** Whether the wide networks, whose activation and depth are their own, may be tried. */
    boolean allowsWide() {
        return !isQuick() && allows(Method.NETWORK) && settings.network().equals(Settings.NetworkChoice.FREE);
    }

    boolean allows(Method method) {
        return settings.method() == Method.AUTO || settings.method() == method;
    }

    /** A generator for one purpose, which does not depend on what else has been drawn. */
    SplittableRandom random(long purpose) {
        return new SplittableRandom(new SplittableRandom(settings.seed()).nextLong() + purpose).split();
    }
}
