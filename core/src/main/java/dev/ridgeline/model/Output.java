package dev.ridgeline.model;

/**
 * One output of a model, in the user's units.
 *
 * @param method the family of the form: chebyshev, network, features, kriging, or ensemble for a mixture
 */
public record Output(
        String name, Approximant form, String method, Verdict verdict, Accuracy accuracy, Evidence evidence) {}
