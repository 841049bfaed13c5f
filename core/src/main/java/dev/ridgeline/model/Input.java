package dev.ridgeline.model;

import java.util.List;

/**
 * One input of a function: a number between two bounds, ends included, or a category, which is passed as the index of
 * its level. Equal bounds make a constant.
 */
public record Input(String name, double lower, double upper, List<String> levels) {
    /** The most levels that a table's category may have, since each costs the fit one input. */
    public static final int MOST_LEVELS = 100;

    public Input {
        if (!(lower <= upper)) {
            throw new IllegalArgumentException(
                    "input '" + name + "': lower bound " + lower + " is not below upper bound " + upper);
        }
        if (!Double.isFinite(upper - lower)) {
            throw new IllegalArgumentException(
                    "input '" + name + "': the range from " + lower + " to " + upper + " is not finite");
        }
        if (!levels.isEmpty() && (lower != 0 || upper != levels.size() - 1)) {
            throw new IllegalArgumentException(
                    "input '" + name + "': a category's bounds are its first and last index");
        }
        levels = List.copyOf(levels);
    }

    /** A number from {@code lower} to {@code upper}. */
    public static Input numeric(String name, double lower, double upper) {
        return new Input(name, lower, upper, List.of());
    }

    /** One of the given levels. */
    public static Input category(String name, List<String> levels) {
        return new Input(name, 0, levels.size() - 1, levels);
    }

    public boolean isCategory() {
        return !levels.isEmpty();
    }

    public boolean isConstant() {
        return lower == upper;
    }

    public double width() {
        return upper - lower;
    }

    /** Whether the value is within the bounds and, for a category, a whole number; false for NaN. */
    public boolean contains(double value) {
        return value >= lower && value <= upper && (levels.isEmpty() || value == Math.rint(value));
    }

    /** Says why a value outside this input is refused. */
    public String refusal(double value) {
        return isCategory()
                ? "input '" + name + "': " + value + " is not the index of one of its levels " + levels
                : "input '" + name + "': " + value + " is outside the domain, " + lower + " to " + upper;
    }
}
