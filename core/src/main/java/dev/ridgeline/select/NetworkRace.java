package dev.ridgeline.select;

import dev.ridgeline.internal.kernel.Parallel;
import dev.ridgeline.model.Samples;
import dev.ridgeline.network.Prior;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** Races networks of several depths and starts: all get a little work, and the leaders get the rest. */
final class NetworkRace {
    /**
     * One round of the race.
     *
     * @param field the most lineages that go on
     * @param share the round's share of the work
     * @param outrun a lineage this many times worse than the best network sits out
     * @param hopeless so does one this many times worse than the best model of another kind
     */
    private record Round(int field, double share, double outrun, double hopeless) {}

    /** The last round repeats while work is left. */
    private static final List<Round> ROUNDS = List.of(
            new Round(Integer.MAX_VALUE, 0.1, Double.POSITIVE_INFINITY, Double.POSITIVE_INFINITY),
            new Round(4, 0.2, 20, 1e3),
            new Round(2, 0.25, 10, 30),
            new Round(2, 0.15, 3, 10));

    /** A unit costs more with more inputs, so beyond this many the work grows too, up to {@link #MOST_INPUTS}. */
    private static final double USUAL_INPUTS = 10;

    private static final double MOST_INPUTS = 40;

    /** Rows that the race trains on; the winners then learn from all. */
    private static final int MOST_ROWS = 8000;

    private NetworkRace() {}

    /** The lineages, best first. {@code rival} is the error of the best other model. */
    static List<Lineage> run(Samples all, Optional<Samples> scout, Logs logs, double rival, Job job) {
        Samples rows = Folds.thinned(all, job.scaled(MOST_ROWS));
        List<Lineage.Start> starts = starts(rows, logs, job);
        List<Lineage> lineages = new ArrayList<>(
                Parallel.map(starts.size(), k -> new Lineage(starts.get(k), rows, scout, job, job.random(100 + k))));
        double breadth = Math.max(1, Math.min(MOST_INPUTS, rows.x().length) / USUAL_INPUTS);
        double work = job.work(rows.rows()) * breadth * (job.settings().method() == Method.NETWORK ? 2 : 1);
        for (int r = 0;
                r == 0
                        || (lineages.get(0).error() > job.goal()
                                && !job.monitor().stopped());
                r++) {
            Round round = ROUNDS.get(Math.min(r, ROUNDS.size() - 1));
            double left = work - lineages.stream().mapToDouble(Lineage::spent).sum();
            double bar = r == 0
                    ? Double.POSITIVE_INFINITY
                    : Math.min(round.outrun * lineages.get(0).error(), round.hopeless * rival);
            List<Lineage> field = lineages.stream()
                    .filter(lineage -> !lineage.isFinished() && lineage.error() <= bar)
                    .filter(lineage -> lineage.segmentCost() <= work || !job.allows(Method.CHEBYSHEV))
                    .limit(round.field)
                    .toList();
            if (field.isEmpty() || left <= 0) {
                break;
            }
            double each = Math.min(left, work * round.share) / field.size();
            Parallel.forEach(field.size(), k -> field.get(k).advance(each, left / Math.min(2, field.size())));
            lineages.sort(Comparator.comparingDouble(Lineage::error));
            if (scout.isPresent()) {
                job.monitor()
                        .report(
                                "training networks",
                                Math.min(rival, lineages.get(0).error()));
            }
        }
        return lineages;
    }

    /** The lineages whose error is within a factor of the best one's. */
    static List<Lineage> leaders(List<Lineage> ranked, double factor) {
        return ranked.stream()
                .filter(lineage -> lineage.error() <= factor * ranked.get(0).error())
                .toList();
    }

    private static List<Lineage.Start> starts(Samples rows, Logs logs, Job job) {
        Coding chosen = Coding.of(rows, logs).standardised(rows);
        Coding plain = Coding.plain(rows);
        Prior rich = new Prior(true, true);
        OptionalInt depth = job.settings().network().depth();
        int shallow = depth.orElse(1);
        int deep = depth.orElse(2);
        return List.of(
                new Lineage.Start(chosen, deep, 1, rich),
                new Lineage.Start(chosen, shallow, 1, rich),
                rows.rows() < Lineage.FEW_ROWS
                        ? new Lineage.Start(chosen, deep, 1, new Prior(false, true))
                        : new Lineage.Start(plain, deep, 1, Prior.SHARED),
                new Lineage.Start(plain, shallow, 0.7, Prior.SHARED),
                new Lineage.Start(chosen, depth.orElse(3), 1, rich),
                new Lineage.Start(chosen, deep, 2, new Prior(true, false)),
                new Lineage.Start(plain, shallow, plain.features().size() > 2 ? 4 : 9, Prior.SHARED));
    }
}
