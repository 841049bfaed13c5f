package dev.ridgeline.io.table;

import java.util.List;

/**
 * Which columns of a table to fit. Names match whatever their case or padding.
 *
 * @param targets the outputs; if empty, the last column
 * @param inputs if empty, every other column that is not a label
 * @param categories columns to read as categories although they hold numbers
 * @param dropMissing whether a row that lacks a value is left out, for the outputs that need it, or refused
 */
public record Selection(
        List<String> targets, List<String> inputs, List<String> ignored, List<String> categories, boolean dropMissing) {
    /** The last column as a function of the others. */
    public static final Selection DEFAULT = new Selection(List.of(), List.of(), List.of(), List.of(), false);

    public Selection {
        targets = List.copyOf(targets);
        inputs = List.copyOf(inputs);
        ignored = List.copyOf(ignored);
        categories = List.copyOf(categories);
    }

    public Selection withTargets(String... names) {
        return new Selection(List.of(names), inputs, ignored, categories, dropMissing);
    }

    public Selection withInputs(String... names) {
        return new Selection(targets, List.of(names), ignored, categories, dropMissing);
    }

    public Selection ignoring(String... names) {
        return new Selection(targets, inputs, List.of(names), categories, dropMissing);
    }

    public Selection withCategories(String... names) {
        return new Selection(targets, inputs, ignored, List.of(names), dropMissing);
    }

    public Selection droppingMissing() {
        return new Selection(targets, inputs, ignored, categories, true);
    }
}
