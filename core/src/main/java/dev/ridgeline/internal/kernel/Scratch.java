package dev.ridgeline.internal.kernel;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A thread's stack of reusable arrays, so that evaluation allocates nothing once warm. Arrays may be longer than asked,
 * hold stale values, and belong to the caller until {@link #close}.
 */
public final class Scratch implements AutoCloseable {
    /** Rows evaluated together: whole tiles at every vector width, and few enough for a layer to stay in cache. */
    public static final int BLOCK = 192;

    private static final ThreadLocal<Scratch> ROOT = ThreadLocal.withInitial(Scratch::new);

    private final List<double[]> vectors = new ArrayList<>();
    private final List<double[][]> blocks = new ArrayList<>();
    private final List<double[][]> matrices = new ArrayList<>();
    private int matricesTaken;
    private int vectorsTaken;
    private int blocksTaken;
    private boolean open;
    private @Nullable Scratch inner;

    private Scratch() {}

    /** Opens a frame on this thread's stack. */
    public static Scratch open() {
        Scratch frame = ROOT.get();
        while (frame.open) {
            if (frame.inner == null) {
                frame.inner = new Scratch();
            }
            frame = frame.inner;
        }
        frame.open = true;
        return frame;
    }

    /** An array of at least this length. */
    public double[] vector(int length) {
        if (vectorsTaken == vectors.size()) {
            vectors.add(new double[length]);
        } else if (vectors.get(vectorsTaken).length < length) {
            vectors.set(vectorsTaken, new double[length]);
        }
        return vectors.get(vectorsTaken++);
    }

    /** An array that starts with this many zeros. */
    public double[] zeros(int length) {
        double[] vector = vector(length);
        Arrays.fill(vector, 0, length, 0);
        return vector;
    }

    /** At least this many arrays of length {@link #BLOCK}. */
    public double[][] block(int arrays) {
        if (blocksTaken == blocks.size()) {
            blocks.add(new double[arrays][BLOCK]);
        } else if (blocks.get(blocksTaken).length < arrays) {
            blocks.set(blocksTaken, new double[arrays][BLOCK]);
        }
        return blocks.get(blocksTaken++);
    }

    /** A matrix of at least this size. */
    public double[][] matrix(int rows, int columns) {
        if (matricesTaken == matrices.size()) {
            matrices.add(new double[rows][columns]);
        }
        double[][] old = matrices.get(matricesTaken);
        if (old.length < rows || old[0].length < columns) {
            matrices.set(matricesTaken, new double[rows][columns]);
        }
        return matrices.get(matricesTaken++);
    }

    @Override
    public void close() {
        matricesTaken = 0;
        vectorsTaken = 0;
        blocksTaken = 0;
        open = false;
    }
}
