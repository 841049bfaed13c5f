package dev.ridgeline.theory;

/** A width and a depth, with each term of the risk bound there. */
public record Plan(
        int width,
        int depth,
        double widthTerm,
        double depthTerm,
        double estimation,
        double confidence,
        double optimisation) {
    /** The sum of the terms. */
    public double bound() {
        return widthTerm + depthTerm + estimation + confidence + optimisation;
    }
}
