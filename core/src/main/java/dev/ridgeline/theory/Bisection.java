package dev.ridgeline.theory;

import java.util.function.LongPredicate;

/** Binary search over whole numbers. */
final class Bisection {
    private Bisection() {}

    /** The least number in a closed range that passes a test which, once passed, stays passed; else the range's end. */
    static long least(long from, long to, LongPredicate passes) {
        long low = from;
        long high = to;
        while (low < high) {
            long middle = low + (high - low) / 2;
            if (passes.test(middle)) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        return low;
    }
}
