package dev.ridgeline.io.table;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Finds a text file's separator: the one that cuts its first rows evenly and leaves most digits in whole numbers. */
final class Separators {
    /** In order of preference; a comma comes last because it is also a decimal mark. */
    private static final List<Character> MARKS = List.of('\t', ';', '|', ',');

    /** Rows with a number that a trial reads: enough to outvote the titles. */
    private static final int TRIAL_ROWS = 60;

    /** Rows of any kind that a trial reads. */
    private static final int MOST_ROWS = 2000;

    private final byte[] start;
    private final Charset encoding;
    private final String bytes;

    /** A separator's result on the rows of the width that has most digits, and whether every row has that width. */
    private record Trial(char separator, int width, int rows, int digits, boolean even) {}

    Separators(byte[] start, Charset encoding) {
        this.start = start;
        this.encoding = encoding;
        this.bytes = new String(start, StandardCharsets.ISO_8859_1);
    }

    char best() throws IOException {
        Trial best = new Trial(',', 0, 0, -1, false);
        for (char mark : MARKS) {
            if (bytes.indexOf(mark) >= 0) {
                Trial trial = trial(mark);
                best = trial.width > 1 && trial.digits > best.digits ? trial : best;
            }
        }
        if (bytes.indexOf(' ') < 0 && bytes.indexOf('\t') < 0) {
            return best.separator;
        }
        // Spaces also stand inside names and labels, so they do not displace a mark that cuts every row alike.
        Trial spaces = trial(' ');
        boolean displaces = best.separator == ',' || (!best.even && spaces.rows > best.rows);
        return spaces.width > 1 && spaces.digits > Math.max(0, best.digits) && displaces ? ' ' : best.separator;
    }

    boolean padsQuotes(char separator) {
        return bytes.contains(separator + " \"")
                || bytes.contains("\" ")
                || bytes.contains("  \"")
                || bytes.contains("\n \"");
    }

    private Trial trial(char separator) throws IOException {
        Map<Integer, Trial> byWidth = new TreeMap<>();
        Block block = new Block();
        try (Rows rows = new TextRows(new ByteArrayInputStream(start), encoding, separator, padsQuotes(separator))) {
            for (int counted = 0, read = 0;
                    counted < TRIAL_ROWS && read++ < MOST_ROWS && rows.next(block);
                    block.dropLastRow()) {
                boolean comment = Layout.startsComment(block, 0) && !Layout.isHashLabel(block, 0);
                int digits = comment ? 0 : digits(block.rawRow(0), separator);
                counted += digits > 0 ? 1 : 0;
                if (digits > 0 && (separator != ' ' || !hasLoneMark(block))) {

                    byWidth.merge(
                            block.filledWidth(0),
                            new Trial(separator, block.filledWidth(0), 1, digits, true),
                            (a, b) -> new Trial(separator, a.width, a.rows + 1, a.digits + b.digits, true));
                }
            }
        } catch (TableException e) {
            // The rows before the fault still count. If this separator wins, reading meets the fault again.
        }
        return byWidth.values().stream()
                .max(Comparator.comparingInt(Trial::digits))
                .map(most -> new Trial(separator, most.width, most.rows, most.digits, byWidth.size() == 1))
                .orElse(new Trial(separator, 2, 0, 0, false));
    }

    /** A padded separator, as in "1 ; 2", shows that spaces are not the separator. */
    private static boolean hasLoneMark(Block block) {
        return block.rawRow(0).stream().anyMatch(cell -> cell.length() == 1 && MARKS.contains(cell.charAt(0)));
    }

    private static int digits(List<String> cells, char separator) {
        int digits = 0;
        for (String cell : cells) {
            // Cut at its spaces, "1, 2" would leave "1,", and cut at its commas, "1,5 155,2" would leave "5 155".
            boolean miscut = cell.endsWith(",") || (separator == ',' && cell.contains(" "));
            if (!miscut && Notation.isNumber(cell)) {
                for (int i = 0; i < cell.length(); i++) {
                    digits += Character.isDigit(cell.charAt(i)) ? 1 : 0;
                }
            }
        }
        return digits;
    }
}
