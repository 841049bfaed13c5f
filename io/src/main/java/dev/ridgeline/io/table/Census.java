package dev.ridgeline.io.table;

import dev.ridgeline.model.Input;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What one column turns out to hold, once all its cells have been seen. */
final class Census {
    enum Kind {
        NUMBER,
        COUNTER,
        /** Dates written as numbers. */
        SERIAL_DATE,
        CATEGORY,
        TEXT,
        DATE,
        EMPTY;

        boolean isNumeric() {
            return this == NUMBER || this == COUNTER || this == SERIAL_DATE;
        }
    }

    /** Cells of text that are kept to tell dates and quantities from other labels. */
    private static final int EXAMPLES = 20;

    /** Names under which whole numbers without repeats are a counter, even shuffled or with gaps. */
    private static final String COUNTER_NAMES = "(?i)#|unnamed: \\d+|(.*[ _.-])?id|idx|nr\\.?|no\\.|index"
            + "|(run|row|case|sample|trial|test|record)([ _.-]?(id|no\\.?|nr\\.?|number|#))?|(?-i:.*[a-z]I[dD])";

    private static final String DATE_NAMES = "(?i)(.*[ _.-])?(date|datum|datetime|timestamp)([ _.-].*)?";

    /** The year 1954 as a spreadsheet counts days. Unix times and dates such as 20240301 are larger still. */
    private static final double EARLIEST_SERIAL = 20_000;

    private static final String DATE = "\\d{1,4}([-/.])(\\d{1,2}|\\p{L}{3,9})\\1\\d{1,4}([ T].*)?"
            + "|(\\p{L}{3,9},? )?(\\d{1,2}\\.? \\p{L}{3,9}\\.?,? |\\p{L}{3,9}\\.? \\d{1,2},? )\\d{4}( .*)?"
            + "|\\d{1,2}:\\d\\d(:\\d\\d([.,]\\d+)?)?( ?[AaPp][Mm])?";

    private final Layout.Column column;
    private final boolean statedCategory;
    private final List<String> levels = new ArrayList<>();
    private final List<Long> firstRows = new ArrayList<>();
    private final Map<String, Integer> spellings = new HashMap<>();
    private final List<String> examples = new ArrayList<>();
    private final ByteArrayOutputStream codes = new ByteArrayOutputStream();
    private boolean fewLevels;
    private long numbers;
    private long words;
    private long absent;
    private @Nullable TableException stray;

    Census(Layout.Column column, boolean statedCategory) {
        this.column = column;
        this.statedCategory = statedCategory;
        this.fewLevels = statedCategory || !column.numeric();
    }

    /** Takes in the next block, with its cells as numbers and NaN for any other. */
    void add(Block block, double[] values) {
        for (int row = 0; row < values.length; row++) {
            if (Double.isFinite(values[row])) {
                numbers++;
            } else {
                addOther(block, row);
            }
            if (fewLevels) {
                addLevel(block, row);
            }
        }
    }

    private void addLevel(Block block, int row) {
        String raw = block.raw(row, column.index());
        Integer code = spellings.get(raw);
        if (code == null) {
            String level = Cells.composed(Cells.unguarded(raw));
            if (!(statedCategory ? level.isEmpty() : Cells.isAbsent(level)) && !levels.contains(level)) {
                levels.add(level);
                firstRows.add(block.line(row));
            }
            code = levels.indexOf(level);
            spellings.put(raw, code);
            fewLevels = levels.size() <= Input.MOST_LEVELS;
        }
        codes.write(code);
    }

    private void addOther(Block block, int row) {
        String text = block.raw(row, column.index());
        if (Cells.isMissingNumber(text)) {
            absent += Cells.isAbsent(text) ? 1 : 0;
            return;
        }
        words++;
        if (examples.size() < EXAMPLES) {

            examples.add(column.text(block, row));
            stray = stray == null ? column.noNumber(block, row) : stray;
        }
    }

    Layout.Column column() {
        return column;
    }

    /** The kind of column, given all its values. */
    Kind kind(double[] values) {
        if (statedCategory) {
            return Kind.CATEGORY;
        }
        if (words == 0) {
            return numbers == 0
                    ? Kind.EMPTY
                    : counts(values) ? Kind.COUNTER : isSerialDate(values) ? Kind.SERIAL_DATE : Kind.NUMBER;
        }
        long present = values.length - absent;
        if (2 * numbers >= present
                || column.numeric()
                || mostly(Notation::isNumber)
                || hasFewWordsAmongManyNumbers(values)) {
            return Kind.NUMBER;
        }
        if (mostly(text -> text.matches(DATE))) {
            return Kind.DATE;
        }

        if (fewLevels && !isNamedAsRemarks() && present >= 2L * levels.size() && present > absent) {
            return Kind.CATEGORY;
        }
        return mostly(Units::isQuantity) ? Kind.NUMBER : Kind.TEXT;
    }

    /** As in the results of runs that mostly say "failed". */
    private boolean hasFewWordsAmongManyNumbers(double[] values) {
        return examples.stream().distinct().count() <= 2
                && Arrays.stream(values).anyMatch(value -> Double.isFinite(value) && value != Math.rint(value));
    }

    private boolean isSerialDate(double[] values) {
        return column.name().matches(DATE_NAMES) && Arrays.stream(values).noneMatch(value -> value < EARLIEST_SERIAL);
    }

    private boolean mostly(Predicate<String> test) {
        return 2 * examples.stream().filter(test).count() > examples.size();
    }

    private boolean counts(double[] values) {
        if (values.length < 3 || numbers < values.length) {
            return false;
        }
        if ((values[0] == 0 || values[0] == 1)
                && IntStream.range(0, values.length).allMatch(row -> values[row] == values[0] + row)) {
            return true;
        }
        if (!isNamedAsCounter() || !Arrays.stream(values).allMatch(value -> value == Math.rint(value))) {
            return false;
        }
        double[] sorted = Arrays.stream(values).sorted().toArray();
        return IntStream.range(1, sorted.length).allMatch(i -> sorted[i] > sorted[i - 1]);
    }

    boolean isNamedAsRemarks() {
        return column.name().matches("(?i)(note|comment|remark)s?|description");
    }

    /** An index that pandas or R wrote has a header cell with no name. */
    boolean isNamedAsCounter() {
        return column.named()
                ? column.name().matches(COUNTER_NAMES)
                : column.name().equals("column1");
    }

    /** The column as numbers; throws if it has a stray word. */
    Gaps.Variable asNumbers(double[] values) {
        if (stray != null) {
            throw numbers > 0
                    ? stray
                    : new TableException(
                            stray.getMessage() + "; if the column holds labels, leave it out with --ignore");
        }
        return new Gaps.Variable(column.name(), values, List.of());
    }

    /** The column as a category, written over its values. */
    Gaps.Variable asCategory(double[] values) {
        if (!fewLevels) {
            throw new TableException("column " + TableException.quote(column.name()) + " has over " + Input.MOST_LEVELS
                    + " different values, which is the limit for a category; leave it out");
        }
        Map<String, String> alike = new HashMap<>();
        for (int i = 0; i < levels.size(); i++) {
            String level = levels.get(i);
            Cells.requireDecoded(level, firstRows.get(i));
            String other = alike.put(Cells.key(level).replaceFirst("[.,;]$", ""), level);
            if (other != null && !statedCategory) {
                throw TableException.at(
                        firstRows.get(i),
                        column.name(),
                        TableException.quote(level) + " is spelled almost like "
                                + TableException.quote(other) + " in row " + firstRows.get(levels.indexOf(other))
                                + "; spell them alike or, to keep them apart, name the column with --category");
            }
        }
        byte[] all = codes.toByteArray();
        Arrays.setAll(values, row -> all[row] < 0 ? Double.NaN : all[row]);
        return new Gaps.Variable(column.name(), values, levels);
    }
}
