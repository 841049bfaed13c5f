package dev.ridgeline.model;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A box of named inputs: {@code Domain.of("spot", 80, 120).and("expiry", 0.25, 1)}. */
public record Domain(List<Input> inputs) {
    public Domain {
        inputs = List.copyOf(inputs);
        if (inputs.isEmpty()) {
            throw new IllegalArgumentException("a domain needs at least one input");
        }
        Set<String> names = new HashSet<>();
        for (Input input : inputs) {
            if (!names.add(input.name())) {
                throw new IllegalArgumentException("two inputs are named '" + input.name() + "'");
            }
        }
    }

    /** A domain of one input. */
    public static Domain of(String name, double lower, double upper) {
        return new Domain(List.of(Input.numeric(name, lower, upper)));
    }

    /** Inputs x1, x2, ... that share their bounds. */
    public static Domain cube(int dimension, double lower, double upper) {
        return new Domain(IntStream.range(0, dimension)
                .mapToObj(i -> Input.numeric(defaultName(i), lower, upper))
                .toList());
    }

    /** The name of an unnamed input, from its index. */
    public static String defaultName(int index) {
        return "x" + (index + 1);
    }

    /** This domain with one more input. */
    public Domain and(String name, double lower, double upper) {
        return new Domain(Stream.concat(inputs.stream(), Stream.of(Input.numeric(name, lower, upper)))
                .toList());
    }

    public int dimension() {
        return inputs.size();
    }

    public Input input(int index) {
        return inputs.get(index);
    }

    public List<String> names() {
        return inputs.stream().map(Input::name).toList();
    }

    public double[] lower() {
        return inputs.stream().mapToDouble(Input::lower).toArray();
    }

    public double[] upper() {
        return inputs.stream().mapToDouble(Input::upper).toArray();
    }

    /** Whether every coordinate of the point is within its input. */
    public boolean contains(double... point) {
        return firstOutside(point) < 0;
    }

    /** Throws, naming the input, the value and the bounds, unless the domain contains the point. */
    public void require(double... point) {
        int outside = firstOutside(point);
        if (outside >= 0) {
            throw new IllegalArgumentException(input(outside).refusal(point[outside]));
        }
    }

    /** The index of the first input whose coordinate is outside it, or -1. */
    private int firstOutside(double... point) {
        Approximant.requireLength(point, dimension());
        for (int i = 0; i < point.length; i++) {
            if (!input(i).contains(point[i])) {
                return i;
            }
        }
        return -1;
    }
}
