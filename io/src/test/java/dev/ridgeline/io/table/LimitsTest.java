package dev.ridgeline.io.table;

import static dev.ridgeline.io.table.Tables.read;
import static dev.ridgeline.io.table.Tables.table;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;

class LimitsTest {
    @Test
    void aCellMayBeAsLongAsInASpreadsheet() throws IOException {
        IntFunction<String> withCell = length -> "note,a,y\n" + "n".repeat(length) + ",0.5,1\nb,1.5,2\n";
        assertThat(read(withCell.apply(32_767)).samples().rows()).isEqualTo(2);
        assertThatThrownBy(() -> read(withCell.apply(32_768))).hasMessageContainingAll("row 2", "32,767 characters");
    }

    @Test
    void aTableMayBeAsWideAsASpreadsheet() throws IOException {
        IntFunction<String> ofWidth = width -> ("0.5,".repeat(width - 1) + "1\n").repeat(3);
        assertThat(read(ofWidth.apply(16_384)).samples().x()).hasDimensions(16_383, 3);
        assertThatThrownBy(() -> read(ofWidth.apply(16_385))).hasMessageContaining("16,384 columns");
    }

    @Test
    void anEndlessLineIsRefused() {
        InputStream endless = new InputStream() {
            @Override
            public int read() {
                return '7';
            }

            @Override
            public int read(byte[] into, int offset, int length) {
                Arrays.fill(into, offset, offset + length, (byte) '7');
                return length;
            }
        };
        assertThatThrownBy(() -> Table.open(endless, "pipe", TableFormat.AUTO).close())
                .hasMessageContaining("past the limit");
    }

    @Test
    void gzipThatUnpacksBeyondReasonIsRefused() throws IOException {
        byte[] packed =
                TextFormsTest.gzip((" ".repeat(30_000) + "\n").repeat(2400).getBytes(StandardCharsets.UTF_8));
        assertThatThrownBy(() -> read(packed, TableFormat.AUTO, Selection.DEFAULT))
                .hasMessageContaining("200 times its size");
    }

    @Test
    void aCategoryHasAtMostAHundredLevels() throws IOException {
        IntFunction<String> withLevels = levels -> table("part,y", 400, i -> "p" + i % levels + "," + Math.sin(i));
        assertThat(read(withLevels.apply(100)).samples().box().input(0).levels())
                .hasSize(100);
        assertThatThrownBy(() -> read(withLevels.apply(101), Selection.DEFAULT.withCategories("part")))
                .hasMessageContaining("over 100 different");
    }
}
