package dev.ridgeline.spark;

import static dev.ridgeline.model.Approximant.BLOCK;

import dev.ridgeline.model.Domain;
import dev.ridgeline.model.Input;
import dev.ridgeline.model.Model;
import java.util.Arrays;
import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.function.Consumer;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.catalyst.expressions.JoinedRow;
import org.apache.spark.sql.catalyst.expressions.UnsafeRow;

/** One partition's rows, each joined to its predictions, which are made a block at a time on the task's thread. */
final class PredictingRows implements Iterator<InternalRow> {
    private final Iterator<InternalRow> source;
    private final Columns columns;
    private final Model model;
    private final Results results;
    private final Consumer<long[]> finished;

    private final UnsafeRow[] copies = new UnsafeRow[BLOCK];
    private final InternalRow[] rows = new InternalRow[BLOCK];
    private final boolean[] refused = new boolean[BLOCK];
    private final double[][] x;
    private final double[][] added;
    private final UnsafeRow predictions;
    private final JoinedRow joined = new JoinedRow();
    private int count;
    private int next;
    private long missing;
    private long outside;

    /** {@code finished} gets the counts of rows with a missing input and of rows outside the domain, after the last. */
    PredictingRows(
            Iterator<InternalRow> source, Columns columns, Model model, Results results, Consumer<long[]> finished) {
        this.source = source;
        this.columns = columns;
        this.model = model;
        this.results = results;
        this.finished = finished;
        this.x = new double[columns.size()][BLOCK];
        this.added = new double[results.names(model).size()][BLOCK];
        this.predictions = UnsafeRow.createFromByteArray(
                UnsafeRow.calculateBitSetWidthInBytes(added.length) + added.length * Double.BYTES, added.length);
    }

    @Override
    public boolean hasNext() {
        if (next == count) {
            read();
            if (count == 0) {
                finished.accept(new long[] {missing, outside});
                return false;
            }
            refuse();
            results.compute(model, x, count, added);
        }
        return true;
    }

    @Override
    public InternalRow next() {
        if (!hasNext()) {
            throw new NoSuchElementException();
        }
        for (int c = 0; c < added.length; c++) {
            if (refused[next]) {
                predictions.setNullAt(c);
            } else {
                predictions.setDouble(c, added[c][next]);
            }
        }
        return joined.apply(rows[next++], predictions);
    }

    private void read() {
        for (count = 0, next = 0; count < BLOCK && source.hasNext(); count++) {
            InternalRow row = source.next();
            for (int i = 0; i < x.length; i++) {
                x[i][count] = columns.read(row, i);
            }
            rows[count] = keep(row, count);
        }
    }

    /** Spark overwrites a row with the next. */
    private InternalRow keep(InternalRow row, int slot) {
        if (!(row instanceof UnsafeRow bytes)) {
            return row.copy();
        }
        if (copies[slot] == null) {
            copies[slot] = bytes.copy();
        } else {
            copies[slot].copyFrom(bytes);
        }
        return copies[slot];
    }

    /** Marks and counts the rows that get nulls, and moves them into the domain so that the block can be evaluated. */
    private void refuse() {
        Arrays.fill(refused, false);
        Domain domain = model.domain();
        for (int i = 0; i < x.length; i++) {
            Input input = domain.input(i);
            for (int j = 0; j < count; j++) {
                if (!input.contains(x[i][j])) {
                    refuse(j, domain);
                }
            }
        }
    }

    private void refuse(int j, Domain domain) {
        boolean lacking = false;
        for (int i = 0; i < x.length; i++) {
            lacking |= Double.isNaN(x[i][j]);
            x[i][j] = domain.input(i).lower();
        }
        refused[j] = true;
        missing += lacking ? 1 : 0;
        outside += lacking ? 0 : 1;
    }
}
