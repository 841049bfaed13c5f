package dev.ridgeline.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Seeded. For a long run, set {@code -Dridgeline.tries=20000}. */
class DamagedTableTest {
    private static final int FITS = Integer.getInteger("ridgeline.tries", 300) / 10;

    private static final List<String> CELLS = List.of(
            "", "NA", "#DIV/0!", "0", "-1", "1e308", "-1e308", "1e300", "1e-320", "1e155", "oops", "1,5", "\"", "tin",
            "\n");

    @TempDir
    Path folder;

    @Test
    void aFitToADamagedTableIsRefusedOrPredictsFiniteNumbers() throws IOException {
        Path model = folder.resolve("model.json");
        int fitted = 0;
        for (int seed = 0; seed < FITS; seed++) {
            String table = damaged(new SplittableRandom(seed));
            Run fit = Run.withInput(
                    table, "fit", "-", "--drop-missing", "--method", "chebyshev", "--effort", "quick", "-o", model);
            if (fit.status() == Main.BAD_INPUT) {
                assertThat(fit.refusal()).as(table).doesNotContain("Exception", "null", "NaN");
                continue;
            }
            assertThat(fit.status()).as(table + fit.err()).isZero();
            Run predicted = Run.withInput(table, "predict", model, "-");
            assertThat(predicted.out())
                    .as(table + predicted.err())
                    .contains("y_predicted")
                    .doesNotContain("NaN");
            assertThat(predicted.err()).as(table).doesNotContain("no finite value");
            fitted++;
        }
        assertThat(fitted).isGreaterThan(FITS / 5);
    }

    private static String damaged(SplittableRandom random) {
        String[][] cells = IntStream.range(0, 1 + random.nextInt(14))
                .mapToObj(i ->
                        new String[] {i % 2 == 0 ? "tin" : "iron", "" + Math.sin(i), "" + (1.5 + i), "" + Math.cos(i)})
                .toArray(String[][]::new);
        for (int edits = 1 + random.nextInt(3); edits > 0; edits--) {
            int column = random.nextInt(4);
            String cell = CELLS.get(random.nextInt(CELLS.size()));
            int from = random.nextInt(cells.length);
            boolean wholeColumn = random.nextInt(5) == 0;
            IntStream.range(wholeColumn ? 0 : from, wholeColumn ? cells.length : from + 1)
                    .forEach(row -> cells[row][column] = cell);
        }
        return Stream.of(cells)
                .map(row -> String.join(",", row))
                .collect(Collectors.joining("\n", "metal,a,b,y\n", "\n"));
    }
}
