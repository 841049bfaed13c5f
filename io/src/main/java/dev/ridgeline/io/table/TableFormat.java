package dev.ridgeline.io.table;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/**
 * What a file does not say about itself. A null part is worked out from the file's first rows.
 *
 * @param encoding of a text file that has no byte-order mark
 * @param separator between cells; a space stands for any run of spaces and tabs
 * @param decimal the decimal mark, a point or a comma
 * @param header the row that names the columns, counted from 1, or 0 for none
 * @param sheet a workbook's sheet, by name or by position from 1
 */
public record TableFormat(
        Charset encoding,
        @Nullable Character separator,
        @Nullable Character decimal,
        @Nullable Integer header,
        @Nullable String sheet) {
    /** UTF-8, and everything else worked out. */
    public static final TableFormat AUTO = new TableFormat(StandardCharsets.UTF_8, null, null, null, null);

    public TableFormat {
        if (decimal != null && decimal != '.' && decimal != ',') {
            throw new IllegalArgumentException("the decimal mark is '.' or ',', not '" + decimal + "'");
        }
        if (separator != null && "\"\r\n".indexOf(separator) >= 0) {
            throw new IllegalArgumentException("a quote or a line break cannot be the separator");
        }
        if (header != null && header < 0) {
            throw new IllegalArgumentException("the header's row is " + header + ", but rows count from 1");
        }
    }

    public TableFormat withEncoding(Charset charset) {
        return new TableFormat(charset, separator, decimal, header, sheet);
    }

    public TableFormat withSeparator(char between) {
        return new TableFormat(encoding, between, decimal, header, sheet);
    }

    public TableFormat withDecimal(char mark) {
        return new TableFormat(encoding, separator, mark, header, sheet);
    }

    public TableFormat withHeader(int row) {
        return new TableFormat(encoding, separator, decimal, row, sheet);
    }

    public TableFormat withSheet(String name) {
        return new TableFormat(encoding, separator, decimal, header, name);
    }
}
