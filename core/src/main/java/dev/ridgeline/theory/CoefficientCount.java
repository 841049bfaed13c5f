package dev.ridgeline.theory;

import java.math.BigInteger;

/** The size of a polynomial of this degree in this many inputs. */
public record CoefficientCount(int dimension, long degree) {
    /** With {@link #MOST_DEGREE}, keeps a count to some hundred thousand digits. */
    static final int MOST_DIMENSION = 10_000;

    public static final long MOST_DEGREE = 1_000_000_000_000_000L;

    public CoefficientCount {
        Checks.between("the dimension", dimension, 1, MOST_DIMENSION);
        Checks.between("the degree", degree, 0, MOST_DEGREE);
    }

    /** What the tail bound asks for at smoothness k and coefficient Sobolev norm S: (S / error)^(1/k) per axis. */
    public static CoefficientCount sobolev(int dimension, double error, double smoothness, double norm) {
        double ratio = Checks.positive("the Sobolev norm", norm) / Checks.positive("the error", error);
        return ofAxis(dimension, Math.pow(ratio, 1 / Checks.positive("the smoothness", smoothness)));
    }

    /** The order for a function that is analytic in the Bernstein ellipse rho: ln(1 / error) / ln(rho) per axis. */
    public static CoefficientCount analytic(int dimension, double error, double rho) {
        if (!(rho > 1)) {
            throw new IllegalArgumentException("rho must be above 1, not " + rho);
        }
        return ofAxis(dimension, -Math.log(Checks.positive("the error", error)) / Math.log(rho));
    }

    private static CoefficientCount ofAxis(int dimension, double perAxis) {
        if (perAxis > (double) MOST_DEGREE) {
            throw new IllegalArgumentException("this error needs more than 1e15 coefficients along each axis");
        }
        return new CoefficientCount(dimension, (long) Checks.ceiling(perAxis) - 1);
    }

    /** The coefficients along one axis. */
    public long perAxis() {
        return degree + 1;
    }

    /** The terms with at most this degree in each input: (degree + 1)^d. */
    public BigInteger tensor() {
        return BigInteger.valueOf(perAxis()).pow(dimension);
    }

    /** The terms whose degrees add up to at most this one: binomial(degree + d, d). */
    public BigInteger totalDegree() {
        BigInteger count = BigInteger.ONE;
        for (int i = 1; i <= dimension; i++) {
            count = count.multiply(BigInteger.valueOf(degree + i)).divide(BigInteger.valueOf(i));
        }
        return count;
    }
}
