package dev.ridgeline.io.table;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.CellType;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.ReadingOptions;
import org.dhatim.fastexcel.reader.Row;
import org.dhatim.fastexcel.reader.Sheet;
import org.dhatim.fastexcel.reader.SheetVisibility;
import org.jspecify.annotations.Nullable;

/** The rows of one sheet of an xlsx workbook. A formula gives the value that was saved with it. */
final class SheetRows implements Rows {
    /** Rows in which a sheet must show a number to count as holding a table. */
    private static final int GLANCE = 1000;

    private final Path copy;
    private final ReadableWorkbook workbook;
    private final List<String> notes = new ArrayList<>();
    private final Map<String, Boolean> dateFormats = new HashMap<>();
    private Iterator<Row> rows = Collections.emptyIterator();
    private @Nullable String firstFormula;
    private boolean computed;

    private SheetRows(Path copy, boolean styled) throws IOException {
        this.copy = copy;
        this.workbook = new ReadableWorkbook(copy.toFile(), new ReadingOptions(styled, true));
    }

    /** A zip file is read from its end, so a stream has to be copied first. */
    static Rows of(InputStream in, @Nullable String sheet) throws IOException {
        Path copy = Files.createTempFile("ridgeline", ".xlsx");
        SheetRows opened = null;
        try (in) {
            try (OutputStream out = Files.newOutputStream(copy)) {
                drain(in, out, 0, Limits.WORKBOOK);
            }
            opened = new SheetRows(copy, parts(copy).stream().anyMatch(part -> part.endsWith("styles.xml")));
            // Where an open file can be deleted, not even a kill leaves the copy behind.
            copy.toFile().delete();
            opened.rows = opened.choose(sheet).openStream().iterator();
            return opened;
        } catch (IOException | RuntimeException e) {
            if (opened != null) {
                opened.close();
            }
            Files.deleteIfExists(copy);
            throw damaged(e);
        }
    }

    /** The names of a workbook's parts. Each is unpacked once, since the sizes that a zip file states need not be true. */
    private static List<String> parts(Path file) throws IOException {
        try (ZipFile zip = new ZipFile(file.toFile())) {
            if (zip.getEntry("[Content_Types].xml") == null) {
                throw new TableException(
                        "it is a zip file but no xlsx workbook; unpack it, or save it as .xlsx or CSV");
            }
            long unpacked = 0;
            for (ZipEntry part : zip.stream().toList()) {
                try (InputStream in = zip.getInputStream(part)) {
                    unpacked = drain(in, OutputStream.nullOutputStream(), unpacked, Files.size(file));
                }
            }
            return zip.stream().map(ZipEntry::getName).toList();
        }
    }

    private static long drain(InputStream in, OutputStream out, long before, long packed) throws IOException {
        byte[] buffer = new byte[1 << 16];
        long total = before;
        for (int count = in.read(buffer); count >= 0; count = in.read(buffer)) {
            out.write(buffer, 0, count);
            total += count;
            Limits.requirePlausible(packed, total);
            if (total > Limits.WORKBOOK) {
                throw new TableException(
                        "it is past the limit of " + (Limits.WORKBOOK >> 30) + " GB for a workbook; save it as CSV");
            }
        }
        return total;
    }

    private Sheet choose(@Nullable String wanted) throws IOException {
        List<Sheet> sheets = workbook.getSheets().toList();
        List<String> names = sheets.stream().map(Sheet::getName).toList();
        if (wanted != null) {
            int[] found = Cells.find(names, wanted);
            int index = found.length > 0 ? found[0] : wanted.matches("\\d{1,4}") ? Integer.parseInt(wanted) - 1 : -1;
            if (index < 0 || index >= sheets.size()) {
                throw new TableException("there is no sheet " + TableException.quote(wanted) + "; the sheets are "
                        + TableException.list(names));
            }
            return sheets.get(index);
        }
        List<Sheet> filled = new ArrayList<>();
        for (Sheet sheet : sheets) {
            boolean hidden = sheet.getVisibility() == SheetVisibility.HIDDEN
                    || sheet.getVisibility() == SheetVisibility.VERY_HIDDEN;
            if (sheets.size() > 1 && !hidden && holdsTable(sheet)) {
                filled.add(sheet);
            }
        }
        if (filled.size() > 1) {
            throw new TableException("the sheets "
                    + TableException.list(filled.stream().map(Sheet::getName).toList())
                    + " all hold numbers; choose one with --sheet");
        }
        Sheet chosen = filled.isEmpty() ? sheets.get(0) : filled.get(0);
        if (chosen.getIndex() > 0) {
            notes.add("Read the sheet " + TableException.quote(chosen.getName()) + ", the only one with a table.");
        }
        return chosen;
    }

    /** A cover sheet may have a year or a version on it, so a table takes two rows with numbers. */
    private boolean holdsTable(Sheet sheet) throws IOException {
        try (Stream<Row> all = sheet.openStream()) {
            return all.limit(GLANCE)
                            .filter(row -> row.stream().map(this::text).anyMatch(Notation::isNumber))
                            .limit(2)
                            .count()
                    == 2;
        }
    }

    @Override
    public boolean next(Block into) {
        try {
            if (!rows.hasNext()) {
                requireComputed();
                return false;
            }
            Row row = rows.next();
            into.beginRow(row.getRowNum());
            for (Cell cell : row) {
                noteFormula(cell);
                boolean stored = cell != null && cell.getValue() instanceof BigDecimal && !isDate(cell);
                into.add(text(cell), stored ? Block.STORED : Block.PLAIN);
            }
            return true;
        } catch (RuntimeException e) {
            throw damaged(e);
        }
    }

    private void noteFormula(@Nullable Cell cell) {
        if (cell != null && cell.getType() == CellType.FORMULA) {
            computed |= !text(cell).isEmpty();
            firstFormula = firstFormula == null ? cell.getAddress().toString() : firstFormula;
        }
    }

    /** One formula without a value may have given empty text. If none has a value, a program wrote them uncomputed. */
    private void requireComputed() {
        if (firstFormula != null && !computed) {
            throw new TableException(
                    "cell " + firstFormula
                            + " has a formula but no value, and no other formula has one; open the workbook in a spreadsheet and save it, or save it as CSV");
        }
    }

    private String text(@Nullable Cell cell) {
        if (cell == null) {
            return "";
        }
        if (cell.getValue() instanceof BigDecimal number) {
            if (!isDate(cell)) {
                return cell.getRawValue() == null ? number.toString() : cell.getRawValue();
            }
            LocalDateTime time = cell.asDate();
            return (time.toLocalTime().equals(LocalTime.MIDNIGHT) ? time.toLocalDate() : time).toString();
        }
        if (cell.getValue() instanceof Boolean truth) {
            return truth ? "TRUE" : "FALSE";
        }
        String text = cell.getValue() == null ? Objects.requireNonNullElse(cell.getRawValue(), "") : cell.getText();
        return text.isEmpty() && cell.getType() == CellType.ERROR ? "#N/A" : text;
    }

    /** A date is a number with a format that shows a day or a year. A time alone stays a number, in days. */
    private boolean isDate(Cell cell) {
        int id = Objects.requireNonNullElse(cell.getDataFormatId(), 0);
        String format = cell.getDataFormatString();
        return (id >= 14 && id <= 17)
                || id == 22
                || (format != null
                        && dateFormats.computeIfAbsent(
                                format,
                                code -> code.replaceAll("\"[^\"]*\"|\\[[^]]*]|[\\\\_*].", "")
                                        .matches("(?is)(?!standard).*[dy].*")));
    }

    private static TableException damaged(Exception cause) {
        return cause instanceof TableException fault
                ? fault
                : new TableException(
                        "the workbook cannot be read (" + cause.getMessage() + "); save it again, as .xlsx or CSV",
                        cause);
    }

    @Override
    public char separator() {
        return 0;
    }

    @Override
    public List<String> notes() {
        return notes;
    }

    @Override
    public void close() throws IOException {
        try {
            workbook.close();
        } finally {
            Files.deleteIfExists(copy);
        }
    }
}
