package dev.ridgeline.io.table;

import java.io.BufferedInputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.stream.IntStream;

/** A file's rows, one at a time, before anything is known of what they mean. */
interface Rows extends Closeable {
    /** Appends the next row to a block; false at the end. */
    boolean next(Block into) throws IOException;

    /** The character between cells: a space for aligned text, and 0 for a workbook. */
    char separator();

    /** What the user should know about where the rows come from. */
    default List<String> notes() {
        return List.of();
    }

    /** Tells a workbook, a gzip file and text apart by their first bytes. */
    static Rows of(InputStream bytes, TableFormat format) throws IOException {
        InputStream in = new BufferedInputStream(bytes);
        if (startsWith(in, 0x1F, 0x8B)) {
            in = new BufferedInputStream(new Unpacked(in));
        }
        if (startsWith(in, 'P', 'K', 3, 4)) {
            return SheetRows.of(in, format.sheet());
        }
        if (startsWith(in, 0xD0, 0xCF, 0x11, 0xE0)) {
            throw new TableException(
                    "it is an old .xls workbook, or one with a password; save it as .xlsx or CSV, without a password");
        }
        if (format.sheet() != null) {
            throw new TableException("it is text, not a workbook, so --sheet does not apply");
        }
        return TextRows.of(in, format);
    }

    private static boolean startsWith(InputStream in, int... signature) throws IOException {
        in.mark(signature.length);
        byte[] first = in.readNBytes(signature.length);
        in.reset();
        return first.length == signature.length
                && IntStream.range(0, first.length).allMatch(i -> first[i] == (byte) signature[i]);
    }
}
