package dev.ridgeline.io.table;

import static dev.ridgeline.io.table.Tables.read;
import static dev.ridgeline.io.table.Tables.table;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.ridgeline.model.Samples;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class TextFormsTest {
    private static final String HEADER = "speed,load,drag\n";
    private static final String ROWS = "1.5,1200.25,-0.125\n2.25,3400.5,0.5\n-3.75,560.0,7.0\n4.5,78.125,8.75\n";
    private static final String CLEAN = HEADER + ROWS;

    private static String commas(String text, String separator) {
        return text.replace(",", separator).replace('.', ',');
    }

    private static String quoted(String text) {
        return text.replaceAll("[^,\n]+", "\"$0\"");
    }

    static Stream<Arguments> forms() {
        return Stream.of(
                arguments("clean", CLEAN),
                arguments("semicolons", CLEAN.replace(',', ';')),
                arguments("tabs", CLEAN.replace(',', '\t')),
                arguments("bars", CLEAN.replace(',', '|')),
                arguments("spaces", CLEAN.replace(',', ' ')),
                arguments("aligned spaces", CLEAN.replace(",", "   ").replace("\n", " \n  ")),
                arguments("aligned tabs", CLEAN.replace("5,", "5\t\t").replace(',', '\t')),
                arguments("decimal commas", commas(CLEAN, ";")),
                arguments("decimal commas and tabs", commas(CLEAN, "\t")),
                arguments("decimal commas and spaces", commas(CLEAN, " ")),
                arguments("quoted decimal commas", quoted(CLEAN).replace('.', ',')),
                arguments("quoted", quoted(CLEAN)),
                arguments("padded", CLEAN.replace(",", " , ")),
                arguments("padded and quoted", quoted(CLEAN).replace(",", " , ")),
                arguments("byte-order mark", "\uFEFF" + quoted(CLEAN)),
                arguments("CRLF", CLEAN.replace("\n", "\r\n")),
                arguments("CR", CLEAN.replace("\n", "\r")),
                arguments("no last line break", CLEAN.strip()),
                arguments("blank rows", "\n" + CLEAN.replace("\n", "\n,,\n \n")),
                arguments("comments", "# run 7, 2024\n" + CLEAN.replace("0.5\n", "0.5\n# restart, at 12\n% and 3\n")),
                arguments("header as a comment", "# made by a script\n# " + CLEAN.replace(',', ' ')),
                arguments("titles", "Tunnel runs,,\nOperator,Lab 3\nRuns,4,\n\n" + CLEAN),
                arguments("Excel's separator line", "sep=;\n" + commas(CLEAN, ";")),
                arguments("units", HEADER + "m/s,kN,-\n" + ROWS),
                arguments("no units", HEADER + ",-,-\n" + ROWS),
                arguments("group names", "In,In,Out\n" + CLEAN),
                arguments("full-width digits", CLEAN.replace("1.5", "１．５")),
                arguments("title and units", "Tunnel runs\n" + HEADER + "[knots],[tons],[1]\n" + ROWS),
                arguments("trailing separators", CLEAN.replace("\n", ",,\n")),
                arguments("trailing separators below the header", HEADER + ROWS.replace("\n", ",\n")),
                arguments(
                        "Markdown",
                        (HEADER + "---,:--,--:\n" + ROWS).replace(",", " | ").replaceAll("(?m)^.+$", "| $0 |")),
                arguments(
                        "Fortran",
                        CLEAN.replace("1200.25", "1.20025D+03")
                                .replace("0.5\n", "0.5-000\n")
                                .replace("7.0", "7.d0")),
                arguments("thousands", CLEAN.replace("1200.25", "\"1,200.25\"").replace("3400", "3\u00A0400")),
                arguments("thousands with points", commas(CLEAN, ";").replace("1200", "1.200")),
                arguments(
                        "as displayed",
                        CLEAN.replace("-0.125", "(0.125)")
                                .replace("0.5\n", "50%\n")
                                .replace("560", "$560")
                                .replace('-', '−')),
                arguments("two files joined", CLEAN.replace("-3.75", "\uFEFF" + HEADER + "-3.75")),
                arguments("totals", CLEAN + "Total,5238.875,16.125\nMean,1309.7,4.03\n"),
                arguments("a closing remark", CLEAN + "\nEnd of report\n"));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("forms")
    void everyFormGivesTheCleanTable(String form, String text) throws IOException {
        assertClean(read(text));
    }

    private static void assertClean(Reading reading) {
        Samples samples = reading.samples();
        assertThat(samples.box().names()).containsExactly("speed", "load");
        assertThat(samples.outputNames()).containsExactly("drag");
        assertThat(samples.x()).isDeepEqualTo(new double[][] {{1.5, 2.25, -3.75, 4.5}, {1200.25, 3400.5, 560, 78.125}});
        assertThat(samples.y()).isDeepEqualTo(new double[][] {{-0.125, 0.5, 7, 8.75}});
    }

    static byte[] gzip(byte[] bytes) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(packed)) {
            out.write(bytes);
        }
        return packed.toByteArray();
    }

    @Test
    void everyMemberOfAGzipFileIsRead() throws IOException {
        ByteArrayOutputStream both = new ByteArrayOutputStream();
        both.write(gzip(HEADER.getBytes(StandardCharsets.UTF_8)));
        both.write(gzip(ROWS.getBytes(StandardCharsets.UTF_8)));
        assertClean(read(both.toByteArray(), TableFormat.AUTO, Selection.DEFAULT));
    }

    @Test
    void aGzipFileCutShortIsRefused() throws IOException {
        byte[] packed = gzip(CLEAN.getBytes(StandardCharsets.UTF_8));
        assertThatThrownBy(() -> read(Arrays.copyOf(packed, packed.length - 12), TableFormat.AUTO, Selection.DEFAULT))
                .hasMessageContaining("t.csv: it is damaged, cut short");
    }

    @Test
    void utf16IsKnownByItsMark() throws IOException {
        assertClean(read(
                ("\uFEFF" + CLEAN.replace(',', '\t')).getBytes(StandardCharsets.UTF_16LE),
                TableFormat.AUTO,
                Selection.DEFAULT));
    }

    @Test
    void anotherEncodingMustBeNamed() throws IOException {
        byte[] latin = CLEAN.replace("load", "Höhe").getBytes(StandardCharsets.ISO_8859_1);
        assertThatThrownBy(() -> read(latin, TableFormat.AUTO, Selection.DEFAULT))
                .hasMessageContainingAll("row 1", "--encoding");
        assertThat(read(latin, TableFormat.AUTO.withEncoding(StandardCharsets.ISO_8859_1), Selection.DEFAULT)
                        .samples()
                        .box()
                        .names())
                .containsExactly("speed", "Höhe");
    }

    @Test
    void withoutAHeaderColumnsAreNumbered() throws IOException {
        Samples samples = read(ROWS).samples();
        assertThat(samples.box().names()).containsExactly("x1", "x2");
        assertThat(samples.outputNames()).containsExactly("y");
        assertThat(samples.rows()).isEqualTo(4);
    }

    @Test
    void alignedNamesMayHaveSingleSpaces() throws IOException {
        assertThat(read("air speed  load [kN]  drag\n" + ROWS.replace(",", "  "))
                        .samples()
                        .box()
                        .names())
                .containsExactly("air speed", "load [kN]");
        assertThat(read("# v (m/s) load [kN] drag\n" + ROWS.replace(',', ' '))
                        .samples()
                        .box()
                        .names())
                .containsExactly("v (m/s)", "load [kN]");
    }

    @Test
    void whatWasSkippedIsSaid() throws IOException {
        assertThat(read("Runs\n" + HEADER + "m/s,kN,N\n" + ROWS + "Sum,1,2\n").notes())
                .containsExactly(
                        "Skipped row 1 as a title.",
                        "Skipped row 3 as units.",
                        "Skipped row 8 as a total or other summary.");
    }

    @Test
    void aMarkThatMayGroupThousandsIsNotGuessed() throws IOException {
        String text = "a;y\n1,234;5\n2,345;7\n";
        assertThatThrownBy(() -> read(text))
                .hasMessageContainingAll("row 2, column 'a'", "1234.0", "1.234", "--decimal");
        assertThat(read(text, TableFormat.AUTO.withDecimal(',')).samples().x()[0])
                .containsExactly(1.234, 2.345);
        assertThat(read(text, TableFormat.AUTO.withDecimal('.')).samples().x()[0])
                .containsExactly(1234, 2345);
    }

    @Test
    void anotherColumnSettlesTheMark() throws IOException {
        assertThat(read("a;y\n1.234;0,5\n2.345;7\n").samples().x()[0]).containsExactly(1234, 2345);
    }

    @Test
    void aFirstRowThatMayBeDataIsNotGuessed() throws IOException {
        assertThatThrownBy(() -> read("0,1,2\n" + ROWS)).hasMessageContaining("--header");
        assertThatThrownBy(() -> read("1.5,oops,2.5\n" + ROWS)).hasMessageContainingAll("row 1", "--header");
        assertThat(read("0,1,2\n" + ROWS, TableFormat.AUTO.withHeader(1))
                        .samples()
                        .rows())
                .isEqualTo(4);
        assertThat(read("0,1,2\n" + ROWS, TableFormat.AUTO.withHeader(0))
                        .samples()
                        .rows())
                .isEqualTo(5);
    }

    @Test
    void aStrayWordInTheFirstRowOfDataIsNotTakenForUnits() {
        assertThatThrownBy(() -> read(CLEAN.replace("1200.25", "m")))
                .hasMessageContaining("row 2, column 'load': 'm' is not a number");
        assertThatThrownBy(() -> read("a,y\nabc,2.5\n1.5,3\n2.5,4\n3.5,5\n")).hasMessageContaining("row 2, column 'a'");
    }

    @Test
    void aRowOfAnotherWidthIsNamed() {
        assertThatThrownBy(() -> read(CLEAN.replace("3400", "3,400")))
                .hasMessageContaining("row 3 has 4 cells where the table has 3");
        assertThatThrownBy(() -> read(CLEAN.replace("3400.5", "").replace(',', ' ')))
                .hasMessageContaining("row 3 has 2 cells");
    }

    @Test
    void anOpenQuoteIsNamed() {
        assertThatThrownBy(() -> read(CLEAN.replace("3400", "\"3400"))).hasMessageContainingAll("row 3", "quote");
    }

    @Test
    void nothingToFitIsSaid() {
        assertThatThrownBy(() -> read(" \n")).hasMessage("t.csv: it is empty");
        assertThatThrownBy(() -> read(HEADER)).hasMessageContaining("no rows");
    }

    @Test
    void aLongTableKeepsItsOrderAndItsRowNumbers() throws IOException {
        String text = table("a,y", 60_000, i -> (i + 0.5) + "," + -i + (i % 1000 == 0 ? "\n" : ""));
        assertThat(read(text).samples().x()[0])
                .isEqualTo(IntStream.range(0, 60_000).mapToDouble(i -> i + 0.5).toArray());
        assertThatThrownBy(() -> read(text.replace("\n50500.5,", "\n,")))
                .hasMessageContaining("row 50553 has no value");
    }

    @Test
    void spacesBetweenDecimalCommasDoNotGroupThousands() throws IOException {
        assertThat(read("a y\n7,5 155,25\n3,4 282,5\n").samples().y()[0]).containsExactly(155.25, 282.5);
    }
}
