package dev.ridgeline;

import dev.ridgeline.model.Evidence;
import dev.ridgeline.model.Words;
import java.util.stream.Collectors;

/** A fit fell short of what was asked. The best model that it found is not lost. */
public final class ShortfallException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient Surrogate best;

    ShortfallException(Surrogate best) {
        super(best.model().outputs().stream()
                .filter(output -> output.verdict().fallsShort())
                .map(output -> "output '" + output.name() + "' has the verdict " + output.verdict()
                        + ", with a largest error of "
                        + Words.of(output.accuracy().maxError()) + ". "
                        + output.evidence().notes().stream()
                                .filter(note -> !note.equals(Evidence.FEWER_ROWS))
                                .collect(Collectors.joining(" ")))
                .collect(Collectors.joining(" "))
                .strip());
        this.best = best;
    }

    /** The best model found; its verdict says how it falls short. */
    public Surrogate best() {
        return best;
    }
}
