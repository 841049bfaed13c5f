package dev.ridgeline.analysis;

import java.util.List;

/** A function's mean, its deviation, and each input's first-order and total share of its variance. */
record Anova(Findings.Basis basis, Estimate mean, Estimate deviation, List<Estimate> first, List<Estimate> total) {}
