package dev.ridgeline.io.table;

import static dev.ridgeline.io.table.Tables.read;
import static dev.ridgeline.io.table.Tables.table;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ridgeline.model.Domain;
import dev.ridgeline.model.Input;
import dev.ridgeline.model.Samples;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class ColumnsTest {
    private static final Selection ALL = Selection.DEFAULT;

    private static String numbers(int i) {
        return Math.sin(i) + "," + Math.cos(i);
    }

    private static List<String> inputs(Reading reading) {
        return reading.samples().box().names();
    }

    static Stream<String> labelled() {
        return Stream.of(
                table("n,a,y", 30, i -> (i + 1) + "," + numbers(i)),
                table(",a,y", 30, i -> i + "," + numbers(i)),
                table(",a,y", 30, i -> (7 * i % 31) + "," + numbers(i)),
                table("a,y", 30, i -> (i + 1) + "," + numbers(i)),
                table("#,a,y", 30, i -> (i + 1) + "," + numbers(i)),
                table("run_id,a,y", 30, i -> (1000 + 3 * i) + "," + numbers(i)),
                table("name,a,y", 30, i -> "run " + i + "," + numbers(i)),
                table("name,a,y", 30, i -> "#" + i + "," + numbers(i)),
                table("day,a,y", 30, i -> "2024-03-0" + (1 + i / 10) + "," + numbers(i)),
                table("a,y,when", 30, i -> numbers(i) + ",1/2/2024 10:" + (10 + i)),
                table("Date,a,y", 30, i -> (45_352 + i / 2) + "," + numbers(i)),
                table("a,y,Remarks", 30, i -> numbers(i) + ",checked"),
                table("a,y,flag", 30, i -> numbers(i) + (i % 9 == 0 ? ",checked" : ",")));
    }

    @ParameterizedTest(name = "{index}")
    @MethodSource("labelled")
    void aLabelIsLeftOutAndSaidToBe(String text) throws IOException {
        Reading reading = read(text);
        assertThat(inputs(reading)).containsExactly("a");
        assertThat(reading.samples().outputNames()).containsExactly("y");
        assertThat(reading.samples().rows()).isEqualTo(30);
        assertThat(reading.notes()).singleElement().asString().startsWith("Left out");
    }

    @Test
    void aCounterIsFittedWhenAloneOrNamed() throws IOException {
        assertThat(inputs(read(table("n,y", 9, i -> i + "," + Math.sin(i))))).containsExactly("n");
        assertThat(inputs(read(table("n,a,y", 9, i -> i + "," + numbers(i)), ALL.withInputs("n,a"))))
                .containsExactly("n", "a");
    }

    @Test
    void aSweepInStepsOfOneIsNoCounter() throws IOException {
        assertThat(inputs(read(table("celsius,a,y", 9, i -> (20 + i) + "," + numbers(i)))))
                .containsExactly("celsius", "a");
    }

    @Test
    void repeatedTextIsACategoryWithSortedLevels() throws IOException {
        List<String> materials = List.of("steel", "none", "304");
        Samples samples = read(table("material,a,y", 6, i -> materials.get(i % 3) + "," + numbers(i)))
                .samples();
        assertThat(samples.box().input(0).levels()).containsExactly("304", "none", "steel");
        assertThat(samples.x()[0]).containsExactly(2, 1, 0, 2, 1, 0);
    }

    @Test
    void codesAreACategoryOnRequest() throws IOException {
        String text = table("mode,a,y", 6, i -> (10 + i % 2) + "," + numbers(i));
        assertThat(read(text, ALL.withCategories("mode"))
                        .samples()
                        .box()
                        .input(0)
                        .levels())
                .containsExactly("10", "11");
    }

    @Test
    void levelsThatSoundLikeTotalsAreKept() throws IOException {
        assertThat(read(table("mode,a,y", 8, i -> (i < 4 ? "idle," : "max,") + numbers(i)))
                        .samples()
                        .rows())
                .isEqualTo(8);
    }

    @ParameterizedTest
    @ValueSource(strings = {"failed", "1.2.3", "Infinity", "1e999", "0x10", "12f", "<0.5"})
    void aStrayCellIsNamed(String cell) {
        assertThatThrownBy(() -> read(table("b,a,y", 3000, i -> (i == 2500 ? cell : i / 8.0) + "," + numbers(i))))
                .hasMessageStartingWith("t.csv: row 2502, column 'b': '" + cell + "' is not a");
    }

    @Test
    void numbersNeverPassForLabels() {
        for (String wrapped : List.of("[%d.5]", "np.float64(-%d.5)", "%d.5±0.1", "%d.5 furlongs")) {
            assertThatThrownBy(() -> read(table("a,b,y", 9, i -> numbers(i) + "," + wrapped.replace("%d", "" + i))))
                    .hasMessageContainingAll("row 2, column 'y'", "--ignore");
        }
        assertThatThrownBy(() -> read(table("mass,a,y", 9, i -> i + ".5 kg," + numbers(i))))
                .hasMessageContaining("'0.5 kg' is not a number");
        assertThatThrownBy(() -> read(table("a,b,y", 20, i -> numbers(i) + "," + (i % 4 == 0 ? i + ".5" : "failed"))))
                .hasMessageContaining("row 3, column 'y': 'failed'");
    }

    @Test
    void anIgnoredColumnMayHoldAnything() throws IOException {
        assertThat(inputs(read(
                        table("b,a,y", 9, i -> (i == 4 ? "oops" : i / 8.0) + "," + numbers(i)), ALL.ignoring("b"))))
                .containsExactly("a");
    }

    @Test
    void namesMatchWhateverTheirCaseUnlessCaseTellsThemApart() throws IOException {
        String text = table("T,t,\" Lift, total \"", 9, i -> numbers(i) + "," + i / 8.0);
        assertThat(read(text, ALL.withTargets(" lift,  TOTAL")).samples().outputNames())
                .containsExactly("Lift, total");
        assertThat(inputs(read(text, ALL.withInputs("t")))).containsExactly("t");
        assertThatThrownBy(() -> read(text, ALL.withTargets("drag")))
                .hasMessageContaining("no column 'drag'; the columns are 'T', 't'");
    }

    @Test
    void repeatedNamesAreRefused() {
        assertThatThrownBy(() -> read(table("a,a,y", 9, i -> numbers(i) + ",0.5")))
                .hasMessageContaining("two columns are named 'a'");
    }

    @Test
    void columnsOnBothSidesOfATargetAreAmbiguous() throws IOException {
        String text = table("a,y,z", 9, i -> numbers(i) + "," + i / 8.0);
        assertThatThrownBy(() -> read(text, ALL.withTargets("y")))
                .hasMessageContainingAll("'z'", "--inputs", "--ignore");
        assertThat(inputs(read(text, ALL.withTargets("y").ignoring("z")))).containsExactly("a");
        assertThat(inputs(read(text, ALL.withTargets("a")))).containsExactly("y", "z");
        assertThat(read(text, ALL.withTargets("z", "y")).samples().outputNames())
                .containsExactly("z", "y");
    }

    @Test
    void constantAndTinyColumnsAreKept() throws IOException {
        Domain box = read(table("c,tiny,y", 1000, i -> "14.62," + i + "e-15," + Math.sin(i)))
                .samples()
                .box();
        assertThat(box.input(0)).isEqualTo(Input.numeric("c", 14.62, 14.62));
        assertThat(box.input(1)).isEqualTo(Input.numeric("tiny", 0, 999e-15));
    }

    @Test
    void missingValuesAreRefusedWithTheirRowsOrDroppedAndCounted() throws IOException {
        Map<Integer, String> gaps = Map.of(0, ",0.5", 70, "NA,0.5", 199, "0.5,NaN");
        String text = table("a,y", 200, i -> gaps.getOrDefault(i, numbers(i)));
        assertThatThrownBy(() -> read(text)).hasMessageContainingAll("rows 2, 72, 201", "--drop-missing");
        Reading reading = read(text, ALL.droppingMissing());
        assertThat(reading.samples().rows()).isEqualTo(197);
        assertThat(reading.notes()).containsExactly("Dropped 3 rows with a missing value (rows 2, 72, 201).");
    }

    @Test
    void eachOutputKeepsTheRowsThatHaveIt() throws IOException {
        String text = "a,y,z\n0.5,1,#DIV/0!\n#N/A,2,5\n1.5,#N/A,6\n2.5,4,7\n3.5,,\n";
        Samples samples =
                read(text, ALL.withTargets("y", "z").droppingMissing()).samples();
        assertThat(samples.output(0).x()[0]).containsExactly(0.5, 2.5);
        assertThat(samples.output(1).x()[0]).containsExactly(1.5, 2.5);
    }

    @Test
    void aModelsColumnsAreFoundByNameAndCodedItsWay() throws IOException {
        Domain domain = new Domain(List.of(Input.numeric("a", 0, 1), Input.category("metal", List.of("tin", "iron"))));
        try (Table table = Tables.open("Y,METAL,A\n7,iron,0.5\n8,Tin,3\n")) {
            assertThat(table.samples(domain, List.of("y"), false).samples().x())
                    .isDeepEqualTo(new double[][] {{0.5, 3}, {1, 0}});
        }
        try (Table table = Tables.open("y,metal,a\n7,gold,0.5\n")) {
            assertThatThrownBy(() -> table.samples(domain, List.of("y"), false))
                    .hasMessageContaining("row 2, column 'metal': 'gold' is not one of");
        }
    }

    @Test
    void levelsSpelledAlmostAlikeAreNeitherJoinedNorSplitUnasked() throws IOException {
        String text = table("gene,y", 9, i -> (i == 5 ? "AA," : "Aa,") + Math.sin(i));
        assertThatThrownBy(() -> read(text)).hasMessageContainingAll("row 7", "'AA'", "'Aa' in row 2", "--category");
        assertThat(read(text, ALL.withCategories("gene"))
                        .samples()
                        .box()
                        .input(0)
                        .levels())
                .containsExactly("AA", "Aa");
    }

    @Test
    void anAccentIsTheSameHoweverItIsStored() throws IOException {
        String text = table("kind,y", 9, i -> (i == 5 ? "be\u0301ton," : "béton,") + Math.sin(i));
        assertThat(read(text).samples().box().input(0).levels()).containsExactly("béton");
    }

    @Test
    void aLastRowOfSumsIsRefusedButADoublingSweepIsNot() throws IOException {
        assertThatThrownBy(() -> read(table("a,y", 10, i -> i + ".5," + i * i) + "50,285\n"))
                .hasMessageContaining("row 12 holds the sums");
        assertThat(read(table("n,y", 20, i -> (1 << i) + "," + (3 << i)))
                        .samples()
                        .rows())
                .isEqualTo(20);
    }
}
