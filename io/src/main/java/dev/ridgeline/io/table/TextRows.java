package dev.ridgeline.io.table;

import de.siegmar.fastcsv.reader.CsvCallbackHandler;
import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import de.siegmar.fastcsv.reader.RecordType;
import dev.ridgeline.model.Words;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.util.Iterator;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The rows of a text file. */
final class TextRows implements Rows {
    private final char separator;
    private final Handler handler = new Handler();
    private final CsvReader<Boolean> reader;
    private final Iterator<Boolean> records;

    /**
     * Starts to read.
     *
     * @param paddedQuotes whether spaces may stand around a quoted cell, which takes a slower parser
     */
    TextRows(InputStream in, Charset encoding, char separator, boolean paddedQuotes) {
        this.separator = separator;
        this.reader = CsvReader.builder()
                .fieldSeparator(separator)
                .detectBomHeader(true)
                .trimWhitespacesAroundQuotes(paddedQuotes && separator != ' ')
                .allowUnclosedQuote(false)
                .skipEmptyLines(false)
                .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
                .missingFieldStrategy(FieldMismatchStrategy.IGNORE)
                .maxBufferSize(Limits.ROW)
                .build(handler, in, encoding);
        this.records = reader.iterator();
    }

    static Rows of(InputStream in, TableFormat format) throws IOException {
        byte[] start = in.readNBytes(Limits.ROW);
        Separators separators = new Separators(start, format.encoding());
        char separator = format.separator() == null ? separators.best() : format.separator();
        InputStream whole = new SequenceInputStream(new ByteArrayInputStream(start), in);
        return new TextRows(whole, format.encoding(), separator, separators.padsQuotes(separator));
    }

    @Override
    public boolean next(Block into) throws IOException {
        handler.block = into;
        int before = into.rows();
        try {
            if (records.hasNext()) {
                return records.next();
            }
        } catch (UncheckedIOException e) {
            throw Objects.requireNonNull(e.getCause());
        } catch (CsvParseException e) {
            if (e.getCause() instanceof TableException fault) {
                throw fault;
            }
            throw new TableException(
                    "row " + handler.line
                            + " has a quote that does not close at the end of its cell, or a cell past the limit of "
                            + Words.count(Limits.CELL, "character"),
                    e);
        }
        if (into.rows() > before) {
            into.dropLastRow();
        }
        return false;
    }

    @Override
    public char separator() {
        return separator;
    }

    @Override
    public void close() throws IOException {
        reader.close();
    }

    /** Copies cells from the parser's buffer to a block, with no string in between. */
    private final class Handler extends CsvCallbackHandler<Boolean> {
        private @Nullable Block block;
        private long line;
        private int gap;

        @Override
        protected void beginRecord(long startingLine) {
            line = startingLine;
            gap = 2;
            Objects.requireNonNull(block).beginRow(line);
        }

        @Override
        protected void addField(char[] text, int offset, int length, boolean quoted) {
            Block into = Objects.requireNonNull(block);
            if (quoted || separator != ' ') {
                into.add(text, offset, offset + length, quoted ? Block.QUOTED : Block.PLAIN);
                gap = 2;
                return;
            }
            int start = offset;
            for (int i = offset; i <= offset + length; i++) {
                boolean last = i == offset + length;
                if (last || text[i] == '\t') {
                    if (i > start) {
                        into.add(text, start, i, gap == 1 ? Block.AFTER_ONE_SPACE : Block.PLAIN);
                    }
                    gap = i > start && last ? 1 : 2;
                    start = i + 1;
                }
            }
        }

        @Override
        protected Boolean buildRecord() {
            return true;
        }

        @Override
        protected RecordType getRecordType() {
            return RecordType.DATA;
        }

        @Override
        protected int getFieldCount() {
            return 1;
        }

        @Override
        protected void setComment(char[] text, int offset, int length) {}

        @Override
        protected void setEmpty() {}
    }
}
