package dev.ridgeline.io.table;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WorkbookTest {
    /** A cover sheet and then, for each factor, a sheet whose table starts at B3. */
    static byte[] workbook(double... factors) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (Workbook book = new Workbook(bytes, "test", "1.0")) {
            book.newWorksheet("About").value(0, 0, 2024);
            for (double factor : factors) {
                Worksheet sheet = book.newWorksheet("Times " + (int) factor);
                sheet.value(0, 0, "Tunnel runs");
                sheet.value(2, 1, "day");
                sheet.value(2, 2, "a");
                sheet.value(2, 3, "y");
                for (int i = 0; i < 4; i++) {
                    sheet.value(3 + i, 1, LocalDate.of(2024, 3, 1 + 2 * i));
                    sheet.style(3 + i, 1).format("dd.mm.yyyy").set();
                    sheet.value(3 + i, 2, 1.125 + i);
                    sheet.style(3 + i, 2).format("0.0 \"days\"").set();
                    sheet.value(3 + i, 3, factor * i);
                }
            }
        }
        return bytes.toByteArray();
    }

    private static Reading read(byte[] bytes, TableFormat format) throws IOException {
        return Tables.read(bytes, format, Selection.DEFAULT);
    }

    @Test
    void theOnlyTableIsFoundWithItsStoredDigitsAndItsDatesAsLabels() throws IOException {
        Reading reading = read(workbook(3), TableFormat.AUTO.withDecimal(','));
        assertThat(reading.samples().x()).isDeepEqualTo(new double[][] {{1.125, 2.125, 3.125, 4.125}});
        assertThat(reading.samples().y()[0]).containsExactly(0, 3, 6, 9);
        assertThat(reading.notes()).contains("Left out 'day': it holds dates or times.");
    }

    @Test
    void oneOfSeveralTablesMustBeChosen() throws IOException {
        byte[] two = workbook(3, 5);
        assertThatThrownBy(() -> read(two, TableFormat.AUTO))
                .hasMessageContainingAll("'Times 3', 'Times 5'", "--sheet");
        assertThat(read(two, TableFormat.AUTO.withSheet("times 5")).samples().y()[0])
                .containsExactly(0, 5, 10, 15);
        assertThat(read(two, TableFormat.AUTO.withSheet("2")).samples().y()[0]).containsExactly(0, 3, 6, 9);
        assertThatThrownBy(() -> read(two, TableFormat.AUTO.withSheet("Data"))).hasMessageContaining("no sheet 'Data'");
    }

    @Test
    void aWorkbookCutShortIsRefused() throws IOException {
        byte[] whole = workbook(3);
        assertThatThrownBy(() -> read(Arrays.copyOf(whole, whole.length / 2), TableFormat.AUTO))
                .hasMessageContaining("the workbook cannot be read");
    }

    @Test
    void aWorkbookThatUnpacksBeyondReasonIsRefused() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            zip.putNextEntry(new ZipEntry("[Content_Types].xml"));
            for (int megabyte = 0; megabyte < 70; megabyte++) {
                zip.write(new byte[1 << 20]);
            }
        }
        assertThatThrownBy(() -> read(bytes.toByteArray(), TableFormat.AUTO))
                .hasMessageContaining("unpacks to over 64 MB");
    }

    /** The sample workbook with the XML of cell D5 replaced. */
    private static byte[] withCell(String xml) throws IOException {
        return edited(part -> true, text -> text.replaceFirst("<c r=\"D5\".*?</c>", "<c r='D5' " + xml + "</c>"));
    }

    private static byte[] edited(Predicate<ZipEntry> kept, UnaryOperator<String> edit) throws IOException {
        Path file = Files.write(Files.createTempFile("table", ".xlsx"), workbook(3));
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipFile in = new ZipFile(file.toFile());
                ZipOutputStream out = new ZipOutputStream(bytes)) {
            for (ZipEntry part : in.stream().filter(kept).toList()) {
                String text = new String(in.getInputStream(part).readAllBytes(), StandardCharsets.UTF_8);
                out.putNextEntry(new ZipEntry(part.getName()));
                out.write(edit.apply(text).getBytes(StandardCharsets.UTF_8));
            }
        } finally {
            Files.delete(file);
        }
        return bytes.toByteArray();
    }

    @Test
    void aWorkbookWithoutStylesIsRead() throws IOException {
        byte[] bare = edited(
                part -> !part.getName().endsWith("styles.xml"),
                text -> text.replaceAll("<(Override|Relationship) [^>]*styles[^>]*>| s=\"\\d+\"", ""));
        assertThat(read(bare, TableFormat.AUTO).samples().y()[0]).containsExactly(0, 3, 6, 9);
    }

    @Test
    void aFormulaGivesItsSavedValue() throws IOException {
        assertThat(read(withCell("><f>2+2</f><v>4</v>"), TableFormat.AUTO)
                        .samples()
                        .y()[0])
                .containsExactly(0, 4, 6, 9);
    }

    @ParameterizedTest
    @ValueSource(strings = {"t='e'><f>1/0</f><v>#DIV/0!</v>", "t='e'><v>#N/A</v>"})
    void anErrorIsAMissingValue(String xml) {
        assertThatThrownBy(() -> read(withCell(xml), TableFormat.AUTO))
                .hasMessageContaining("row 5 has no value in column 'y'");
    }

    @ParameterizedTest
    @ValueSource(strings = {"><f>2+2</f>", "><f>2+2</f><v></v>"})
    void aFormulaThatWasNeverComputedIsNamed(String xml) {
        assertThatThrownBy(() -> read(withCell(xml), TableFormat.AUTO))
                .hasMessageContaining("cell D5 has a formula but no value");
    }
}
