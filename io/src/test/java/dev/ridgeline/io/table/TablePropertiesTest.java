package dev.ridgeline.io.table;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ridgeline.Outside;
import dev.ridgeline.model.Domain;
import dev.ridgeline.model.Input;
import dev.ridgeline.model.Model;
import dev.ridgeline.model.Samples;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Seeded. For a long run, set {@code -Dridgeline.tries=200000}. */
class TablePropertiesTest {
    private static final int TRIES = Integer.getInteger("ridgeline.tries", 300);

    private static final List<String> SPLINTERS = List.of(
            ",", ";", "\t", " ", "|", "\n", "\r", "\"", "'", "#", "%", "-", ".", "e", "=", "NA", "1e999", "1e308", "\0",
            "é", "\uFEFF", "Total", "\n\n", ",,,", "0", "m", "(", ")");

    private static String pick(List<String> options, SplittableRandom random) {
        return options.get(random.nextInt(options.size()));
    }

    private static double anyFinite(SplittableRandom random) {
        double value = Double.longBitsToDouble(random.nextLong());
        return Math.abs(value) < 1e307 ? value : random.nextDouble();
    }

    @Test
    void whatIsWrittenIsReadBackToTheBit() throws IOException {
        List<String> starts = List.of("", "=", "+", "-", "@", "'", "'=", "#", "%", "//", "\"", "1,", "a;", "x|");
        for (int seed = 0; seed < TRIES; seed++) {
            SplittableRandom random = new SplittableRandom(seed);
            List<String> names = Stream.of("ab", "c d", "ü\"")
                    .map(name -> pick(starts, random) + name)
                    .toList();
            List<String> levels = Stream.of("on", "off\nnow")
                    .map(name -> pick(starts, random) + name)
                    .sorted()
                    .toList();
            Domain domain =
                    new Domain(List.of(Input.category(names.get(0), levels), Input.numeric(names.get(1), 0, 1)));
            double[][] rows = IntStream.range(0, 4 + random.nextInt(5))
                    .mapToObj(i -> new double[] {i % 2, anyFinite(random), anyFinite(random)})
                    .toArray(double[][]::new);
            ByteArrayOutputStream out = new ByteArrayOutputStream();
            CsvWriter csv = new CsvWriter(out);
            csv.header(names);
            for (double[] row : rows) {
                csv.row(domain, Arrays.copyOf(row, 2), row[2]);
            }
            csv.flush();
            String text = out.toString(StandardCharsets.UTF_8);
            Samples samples = Tables.read(text).samples();
            assertThat(text).doesNotContainPattern("(^|[,\n])\"?([=@+]|-\\D)");
            assertThat(samples.box().names()).as(text).isEqualTo(names.subList(0, 2));
            assertThat(samples.outputNames()).as(text).containsExactly(names.get(2));
            assertThat(samples.box().input(0).levels()).as(text).isEqualTo(levels);
            assertThat(new double[][] {samples.x()[0], samples.x()[1], samples.y()[0]})
                    .as(text)
                    .isDeepEqualTo(Samples.columns(rows));
        }
    }

    @Test
    void anyMixtureOfFormsGivesTheSameNumbers() throws IOException {
        for (int seed = 0; seed < TRIES; seed++) {
            SplittableRandom random = new SplittableRandom(seed);
            int width = 2 + random.nextInt(5);
            double[][] rows = Stream.generate(() -> random.ints(width, -99_999, 99_999)
                            .mapToDouble(n -> n / 100.0)
                            .toArray())
                    .limit(3 + random.nextInt(20))
                    .toArray(double[][]::new);
            String separator = pick(List.of(",", ", ", ";", " ; ", "\t", "|", " ", "    "), random);
            String mark = separator.startsWith(",") ? "." : pick(List.of(".", ","), random);
            String quote = pick(List.of("", "", "\""), random);
            String end = pick(List.of("", separator), random)
                    + pick(List.of("\n", "\r\n", "\r", "\n\n", "\n# see 4.2, p. 7\n"), random);
            boolean labelled = random.nextBoolean();
            StringBuilder text =
                    new StringBuilder(pick(List.of("", "\uFEFF", "Runs of 3 March 2024\n\n", "# a, b\n"), random));
            for (int i = -1; i < rows.length; i++) {
                Stream<String> cells = i < 0
                        ? IntStream.range(0, width).mapToObj(c -> "v" + c)
                        : Arrays.stream(rows[i])
                                .mapToObj(value -> String.valueOf(value).replace(".", mark));
                text.append(Stream.concat(labelled ? Stream.of("run" + i) : Stream.empty(), cells)
                                .collect(Collectors.joining(quote + separator + quote, quote, quote)))
                        .append(end);
            }
            Samples samples;
            try {
                samples = Tables.read(text.toString()).samples();
            } catch (IllegalArgumentException e) {
                throw new AssertionError(text.toString(), e);
            }
            double[][] columns = Samples.columns(rows);
            assertThat(samples.x()).as(text.toString()).isDeepEqualTo(Arrays.copyOf(columns, width - 1));
            assertThat(samples.y()[0]).as(text.toString()).isEqualTo(columns[width - 1]);
            assertThat(samples.outputNames()).as(text.toString()).containsExactly("v" + (width - 1));
        }
    }

    @Test
    void aDamagedTableGivesFiniteNumbersOrAClearError() throws IOException {
        String clean = Tables.table("id,a,b,y", 8, i -> "r" + i + "," + i / 8.0 + "," + -i / 16.0 + "," + (i + 0.5));
        for (int seed = 0; seed < 2 * TRIES; seed++) {
            SplittableRandom random = new SplittableRandom(seed);
            StringBuilder text = new StringBuilder(clean.replace(",", pick(List.of(",", ";", "\t", " "), random)));
            for (int edits = 1 + random.nextInt(6); edits > 0 && !text.isEmpty(); edits--) {
                int at = random.nextInt(random.nextBoolean() ? text.length() : Math.min(30, text.length()));
                text.replace(
                        at,
                        at + (random.nextInt(8) == 0 ? random.nextInt(200) : random.nextInt(3)),
                        pick(SPLINTERS, random));
            }
            requireResultOrRefusal(text.toString().getBytes(StandardCharsets.UTF_8), text.toString());
        }
    }

    @Test
    void aDamagedWorkbookGivesFiniteNumbersOrAClearError() throws IOException {
        byte[] clean = WorkbookTest.workbook(3);
        for (int seed = 0; seed < TRIES / 20; seed++) {
            SplittableRandom random = new SplittableRandom(seed);
            byte[] bytes = clean.clone();
            bytes[random.nextInt(bytes.length)] ^= (byte) (1 << random.nextInt(8));
            requireResultOrRefusal(bytes, "seed " + seed);
        }
    }

    private interface Use {
        void of(Table table) throws IOException;
    }

    private static void requireResultOrRefusal(byte[] bytes, String shown) throws IOException {
        Model model = Tables.quadratic();
        List<Use> uses = List.of(
                table -> assertThat(Arrays.stream(
                                table.samples(Selection.DEFAULT).samples().y()[0]))
                        .as(shown)
                        .allMatch(Double::isFinite),
                table -> assertThat(
                                Score.of(model, table, true).outputs().get(0).rmse())
                        .as(shown)
                        .isNotNaN(),
                table -> {
                    ByteArrayOutputStream out = new ByteArrayOutputStream();
                    new Predictor(model).outside(Outside.EXTRAPOLATE).write(table, out);
                    assertThat(out.toString(StandardCharsets.UTF_8)).as(shown).doesNotContain("NaN", "Infinity");
                });
        for (Use use : uses) {
            try (Table table = Tables.open(bytes, TableFormat.AUTO)) {
                use.of(table);
            } catch (RuntimeException e) {
                if (!(e.getCause() instanceof TableException)) {
                    throw new AssertionError(shown, e);
                }
            }
        }
    }

    @Test
    void shortDecimalsAreRoundedAsJavaRoundsThem() {
        SplittableRandom random = new SplittableRandom(0);
        for (int i = 0; i < 50 * TRIES; i++) {
            String digits = random.ints(1 + random.nextInt(18), 0, 10)
                    .mapToObj(String::valueOf)
                    .collect(Collectors.joining());
            String text = pick(List.of("", "-"), random)
                    + new StringBuilder(digits)
                            .insert(random.nextInt(digits.length() + 1), pick(List.of(".", ".", ""), random));
            assertThat(Double.valueOf(Notation.POINT.parse(text))).as(text).isEqualTo(Double.valueOf(text));
            assertThat(Double.valueOf(Notation.COMMA.parse(text.replace('.', ','))))
                    .as(text)
                    .isEqualTo(Double.valueOf(text));
        }
    }
}
