package dev.ridgeline.io.table;

import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.zip.GZIPInputStream;

/** The contents of a gzip file, within the limit on unpacking. */
final class Unpacked extends GZIPInputStream {
    private long packed;
    private long unpacked;

    Unpacked(InputStream in) throws IOException {
        super(new NeverIdle(in), 1 << 16);
    }

    @Override
    protected void fill() throws IOException {
        super.fill();
        packed += len;
    }

    @Override
    public int read(byte[] into, int offset, int length) throws IOException {
        int count = super.read(into, offset, length);
        unpacked += Math.max(0, count);
        Limits.requirePlausible(packed, unpacked);
        return count;
    }

    /** Java's reader takes a pause in a pipe, between two members of a file, for the end, and drops the rest. */
    private static final class NeverIdle extends FilterInputStream {
        NeverIdle(InputStream in) {
            super(in);
        }

        @Override
        public int available() {
            return 1;
        }
    }
}
