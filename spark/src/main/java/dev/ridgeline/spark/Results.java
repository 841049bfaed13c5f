package dev.ridgeline.spark;

import dev.ridgeline.internal.kernel.Scratch;
import dev.ridgeline.model.Approximant;
import dev.ridgeline.model.Band;
import dev.ridgeline.model.Input;
import dev.ridgeline.model.Model;
import dev.ridgeline.model.Output;
import dev.ridgeline.model.Prediction;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;

/** Which columns a prediction adds for each output, besides its value. */
record Results(boolean intervals, boolean gradient) implements Serializable {
    /** The names that the command's predict gives them. */
    List<String> names(Model model) {
        List<String> names = new ArrayList<>();
        for (Output output : model.outputs()) {
            names.addAll(output.predictionColumns().subList(0, intervals ? 3 : 1));
            for (Input input : model.domain().inputs()) {
                if (gradient && !input.isCategory()) {
                    names.add(output.derivativeColumn(input));
                }
            }
        }
        return names;
    }

    /** Writes one array per name for a block of points. */
    void compute(Model model, double[][] x, int count, double[][] into) {
        try (Scratch scratch = Scratch.open()) {
            double[] distances = scratch.vector(Approximant.BLOCK);
            double[][] slopes = scratch.block(x.length);
            if (intervals) {
                model.coverage().distances(x, count, distances);
            }
            int c = 0;
            for (Output output : model.outputs()) {
                double[] values = into[c++];
                if (gradient) {
                    output.form().differentiate(x, count, values, slopes);
                } else {
                    output.form().evaluate(x, count, values);
                }
                if (intervals) {
                    widen(output.accuracy().band(), values, distances, count, into[c++], into[c++]);
                }
                for (int i = 0; gradient && i < x.length; i++) {
                    if (!model.domain().input(i).isCategory()) {
                        System.arraycopy(slopes[i], 0, into[c++], 0, count);
                    }
                }
            }
        }
    }

    private static void widen(Band band, double[] values, double[] distances, int count, double[] low, double[] high) {
        for (int j = 0; j < count; j++) {
            Prediction prediction = band.around(values[j], distances[j]);
            low[j] = prediction.low();
            high[j] = prediction.high();
        }
    }
}
