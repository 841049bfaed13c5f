package dev.ridgeline.model;

/** A predicted value with the ends of its prediction interval. */
public record Prediction(double value, double low, double high) {}
