package dev.ridgeline.store;

import dev.ridgeline.model.Words;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A value of a {@link Json} tree with its place there. Asking for the wrong type throws, naming the place. */
final class Field {
    private final Object value;
    private final @Nullable Field parent;
    private final Object step;

    private Field(Object value, @Nullable Field parent, Object step) {
        this.value = value;
        this.parent = parent;
        this.step = step;
    }

    static Field root(Object tree) {
        return new Field(tree, null, "");
    }

    /** A figure as it is stored: JSON has no NaN or Infinity, so those are strings. */
    static Object ofFigure(double figure) {
        return Double.isFinite(figure) ? (Object) figure : Double.toString(figure);
    }

    static Object ofFigures(double[] figures) {
        return Arrays.stream(figures).allMatch(Double::isFinite)
                ? figures
                : Arrays.stream(figures).mapToObj(Field::ofFigure).toList();
    }

    boolean has(String name) {
        return object().containsKey(name);
    }

    Field get(String name) {
        Object member = object().get(name);
        if (member == null) {
            throw fault("has no \"" + name + "\"");
        }
        return new Field(member, this, name);
    }

    /** An object whose members are all strings. */
    Map<String, String> texts() {
        return object().keySet().stream()
                .map(String.class::cast)
                .collect(Collectors.toMap(name -> name, name -> get(name).text()));
    }

    <T> List<T> list(Function<Field, T> reader) {
        List<?> items = value instanceof double[] numbers
                ? Arrays.stream(numbers).boxed().toList()
                : as(List.class, "an array");
        List<T> read = new ArrayList<>(items.size());
        for (Object item : items) {
            read.add(reader.apply(new Field(item, this, read.size())));
        }
        return read;
    }

    String text() {
        return as(String.class, "a string");
    }

    boolean flag() {
        return as(Boolean.class, "true or false");
    }

    <E extends Enum<E>> E word(Class<E> type) {
        return build(() -> Words.parse(type, text()));
    }

    /** A finite number. */
    double number() {
        return finite(as(Double.class, "a number"));
    }

    double[] numbers() {
        double[] numbers = as(double[].class, "an array of numbers");
        for (double number : numbers) {
            finite(number);
        }
        return numbers;
    }

    double[][] matrix() {
        return list(Field::numbers).toArray(double[][]::new);
    }

    /** A whole number that is not negative. */
    int count() {
        return whole(number());
    }

    int[] counts() {
        double[] numbers = numbers();
        int[] counts = new int[numbers.length];
        Arrays.setAll(counts, i -> whole(numbers[i]));
        return counts;
    }

    /** The inverse of {@link #ofFigure}. */
    double figure() {
        return value instanceof String word && word.matches("NaN|-?Infinity") ? Double.parseDouble(word) : number();
    }

    double[] figures() {
        return value instanceof double[]
                ? numbers()
                : list(Field::figure).stream().mapToDouble(Double::doubleValue).toArray();
    }

    /** Calls a constructor, and adds this place to its refusal. */
    <T> T build(Supplier<T> constructor) {
        try {
            return constructor.get();
        } catch (Fault placed) {
            throw placed;
        } catch (IllegalArgumentException e) {
            throw fault("is not valid: " + e.getMessage());
        }
    }

    /** The refusal of this value, from a phrase such as "is not a number". */
    IllegalArgumentException fault(String phrase) {
        return new Fault((parent == null ? "the model" : place()) + " " + phrase);
    }

    private String place() {
        if (parent == null) {
            return "";
        }
        return parent.place()
                + (step instanceof Integer ? "[" + step + "]" : (parent.parent == null ? "" : ".") + step);
    }

    private Map<?, ?> object() {
        return as(Map.class, "an object");
    }

    private <T> T as(Class<T> type, String description) {
        if (!type.isInstance(value)) {
            throw fault("is not " + description);
        }
        return type.cast(value);
    }

    private double finite(double number) {
        if (!Double.isFinite(number)) {
            throw fault("holds a number that is not finite");
        }
        return number;
    }

    private int whole(double number) {
        if (number < 0 || number != (int) number) {
            throw fault("holds " + number + ", which is not a count");
        }
        return (int) number;
    }

    private static final class Fault extends IllegalArgumentException {
        private static final long serialVersionUID = 1;

        Fault(String message) {
            super(message);
        }
    }
}
