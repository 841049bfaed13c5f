package dev.ridgeline.network;

import dev.ridgeline.internal.kernel.Kernel;
import dev.ridgeline.internal.kernel.Scratch;
import dev.ridgeline.model.Node;
import dev.ridgeline.model.Words;

/** The function of a network's hidden units. */
public enum Activation {
    TANH(Node.Unary.TANH),
    LOGISTIC(Node.Unary.LOGISTIC),
    RELU(Node.Unary.RELU),
    SINE(Node.Unary.SIN),
    /** z times logistic(z): a ReLU with a rounded corner. */
    SILU(Node.Unary.LOGISTIC);

    private final Node.Unary unary;

    Activation(Node.Unary unary) {
        this.unary = unary;
    }

    /** Replaces each of the first {@code count} values by the activation's. */
    void apply(double[] z, int count) {
        switch (this) {
            case TANH -> Kernel.BEST.tanh(z, count);
            case LOGISTIC -> logistic(z, count);
            case RELU -> {
                for (int j = 0; j < count; j++) {
                    z[j] = Math.max(0, z[j]);
                }
            }
            case SINE -> {
                for (int j = 0; j < count; j++) {
                    z[j] = Math.sin(z[j]);
                }
            }
            case SILU -> {
                try (Scratch scratch = Scratch.open()) {
                    double[] gate = scratch.vector(count);
                    System.arraycopy(z, 0, gate, 0, count);
                    logistic(gate, count);
                    Kernel.BEST.product(z, gate, z, count);
                }
            }
        }
    }

    /** As {@link #apply}, and keeps in {@code memo} what {@link #pullBack} will need besides the values. */
    void apply(double[] z, double[] memo, int count) {
        if (this == SILU) {
            System.arraycopy(z, 0, memo, 0, count);
            logistic(memo, count);
            Kernel.BEST.product(z, memo, z, count);
            return;
        }
        if (this == SINE) {
            for (int j = 0; j < count; j++) {
                memo[j] = Math.cos(z[j]);
            }
        }
        apply(z, count);
    }

    /** Sets {@code into[j]} to {@code delta[j] * factor} times the slope where the activation gave {@code value[j]}. */
    void pullBack(double[] value, double[] memo, double factor, double[] delta, double[] into, int count) {
        switch (this) {
            case TANH -> Kernel.BEST.tanhSlope(value, factor, delta, into, count);
            case LOGISTIC -> {
                for (int j = 0; j < count; j++) {
                    into[j] = delta[j] * factor * (value[j] * (1 - value[j]));
                }
            }
            case RELU -> {
                for (int j = 0; j < count; j++) {
                    into[j] = delta[j] * factor * Math.signum(value[j]);
                }
            }
            case SINE -> {
                for (int j = 0; j < count; j++) {
                    into[j] = delta[j] * factor * memo[j];
                }
            }
            case SILU -> {
                for (int j = 0; j < count; j++) {
                    into[j] = delta[j] * factor * (memo[j] + value[j] * (1 - memo[j]));
                }
            }
        }
    }

    /** The second derivative where the activation gave this value and memo. */
    double curvature(double value, double memo) {
        return switch (this) {
            case TANH -> -2 * value * (1 - value * value);
            case LOGISTIC -> value * (1 - value) * (1 - 2 * value);
            case RELU -> 0;
            case SINE -> -value;
            case SILU -> (1 - memo) * (2 * memo + value * (1 - 2 * memo));
        };
    }

    Node describe(Node z) {
        return this == SILU ? new Node.Product(z, z.apply(unary)) : z.apply(unary);
    }

    private static void logistic(double[] z, int count) {
        for (int j = 0; j < count; j++) {
            z[j] *= 0.5;
        }
        Kernel.BEST.tanh(z, count);
        for (int j = 0; j < count; j++) {
            z[j] = 0.5 + 0.5 * z[j];
        }
    }

    @Override
    public String toString() {
        return Words.of(this);
    }
}
