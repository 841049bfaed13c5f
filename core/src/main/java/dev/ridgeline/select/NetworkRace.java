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
    /** The lineages that go on in each round, and the round's share of the work. */
    private static final int[] FIELD = {Integer.MAX_VALUE, 4, 2, 2};

    private static final double[] SHARE = {0.1, 0.2, 0.35, 0.35};

    /** After each round, a lineage this many times worse than the best model of any kind is dropped. */
    private static final double[] HOPELESS = {1e3, 30, 10, 10};

    /** A lineage this many times worse than the best network is dropped. */
    private static final double OUTRUN = 20;

    /** Rows that the race trains on; the winners then learn from all. */
    private static final int MOST_ROWS = 8000;

    private NetworkRace() {}

    /** The lineages, best first. {@code rival} is the error of the best other model. */
    static List<Lineage> run(Samples all, Optional<Samples> scout, Logs logs, double rival, Job job) {
        Samples rows = Folds.thinned(all, job.scaled(MOST_ROWS));
        List<Lineage.Start> starts = starts(rows, logs, job);
        List<Lineage> lineages = new ArrayList<>(
                Parallel.map(starts.size(), k -> new Lineage(starts.get(k), rows, scout, job, job.random(100 + k))));
        double work = job.work(rows.rows()) * (job.settings().method() == Method.NETWORK ? 2 : 1);
        for (int round = 0; round < FIELD.length; round++) {
            double leader = lineages.get(0).error();
            double bar = round == 0 ? leader : Math.min(OUTRUN * leader, HOPELESS[round - 1] * rival);
            List<Lineage> field = lineages.stream()
                    .filter(lineage -> !lineage.isFinished() && lineage.error() <= bar)
                    .limit(FIELD[round])
                    .toList();
            if (leader <= job.goal() || (round > 0 && job.monitor().stopped())) {
                break;
            }
            double each = work * SHARE[round] / field.size();
            double horizon = work * (round > 1 && field.size() == 1 ? 0.75 : 0.42);
            Parallel.forEach(field.size(), k -> field.get(k).advance(each, horizon));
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
   return ranked.stream().filter(lineage -> lineage.error() <= factor * ranked.get(0).error()).toList();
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
                new Lineage.Start(plain, deep, 1, Prior.SHARED),
                new Lineage.Start(plain, shallow, 0.7, Prior.SHARED),
                new Lineage.Start(chosen, depth.orElse(3), 1, rich),
                new Lineage.Start(chosen, deep, 2, new Prior(true, false)),
                new Lineage.Start(plain, shallow, 5, Prior.SHARED));
    }
}
