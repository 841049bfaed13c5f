package dev.ridgeline.io.table;

/** The largest table that is read. Each figure is far above real use, and turns a runaway file into a quick refusal. */
final class Limits {
    /** Rows held for a fit. Predicting and scoring stream, and take any number. */
    static final int ROWS = 100_000_000;

    /** As many as a spreadsheet has. */
    static final int COLUMNS = 16_384;

    /** Characters in a cell: as many as a spreadsheet allows. */
    static final int CELL = 32_767;

    /** Characters in a row. */
    static final int ROW = 1 << 20;

    /** Bytes in a workbook, packed or unpacked. */
    static final long WORKBOOK = 2L << 30;

    /** Bytes to which any file may unpack. */
    private static final long FREELY_UNPACKED = 64L << 20;

    /** Tables of numbers pack 2 to 30 times; deflate reaches 1,000 on one repeated byte. */
    private static final int PACKING = 200;

    private Limits() {}

    /** Throws if so few packed bytes have no business unpacking to so many. */
    static void requirePlausible(long packed, long unpacked) {
        if (unpacked > FREELY_UNPACKED && unpacked > PACKING * packed) {
            throw new TableException("it unpacks to over " + (FREELY_UNPACKED >> 20) + " MB and over " + PACKING
                    + " times its size, which is the limit; if it is a real table, save it unpacked as CSV");
        }
    }
}
