package dev.ridgeline.store;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ridgeline.Surrogate;
import dev.ridgeline.model.Domain;
import dev.ridgeline.model.Model;
import dev.ridgeline.model.Prediction;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class MutatedModelTest {
    private static final Pattern TOKEN = Pattern.compile("\"(?:\\\\.|[^\"\\\\])*\"|[-+.\\w]+|\\[[^\\[\\]{}]*]");

    private static final List<String> REPLACEMENTS = List.of(
            "0",
            "-1",
            "1",
            "2",
            "0.5",
            "1e9",
            "2147483647",
            "1e308",
            "-1e308",
            "1e999",
            "5e-324",
            "\"NaN\"",
            "\"\"",
            "\"log\"",
            "\"sum\"",
            "null",
            "true",
            "[]",
            "[[]]",
            "[0]",
            "[1,1,1]",
            "{}");

    private final List<String> originals = new ArrayList<>();

    MutatedModelTest() throws IOException {
        for (Model model : Examples.all().values()) {
            originals.add(Examples.text(model));
        }
    }

    @Property(tries = 2000, seed = "1")
    void damagedBytesGiveARefusalOrTheSameModel(@ForAll long seed) throws IOException {
        SplittableRandom random = new SplittableRandom(seed);
        String original = originals.get(random.nextInt(originals.size()));
        byte[] bytes = original.getBytes(StandardCharsets.UTF_8);
        for (int hits = random.nextInt(1, 3); hits > 0; hits--) {
            bytes[random.nextInt(bytes.length)] ^= (byte) (1 << random.nextInt(8));
        }
        Optional<Model> loaded = load(bytes);
        if (loaded.isPresent()) {
            assertThat(Examples.text(loaded.get())).isEqualToIgnoringWhitespace(original);
        }
    }

    @Property(tries = 2000, seed = "2")
    void anEditedFileGivesARefusalOrFinitePredictions(@ForAll long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        String text = Examples.unsigned(originals.get(random.nextInt(originals.size())));
        for (int edits = random.nextInt(1, 3); edits > 0; edits--) {
            List<MatchResult> values = TOKEN.matcher(text).results().toList();
            MatchResult value = values.get(random.nextInt(values.size()));
            text = text.substring(0, value.start())
                    + REPLACEMENTS.get(random.nextInt(REPLACEMENTS.size()))
                    + text.substring(value.end());
        }
        load(text.getBytes(StandardCharsets.UTF_8)).map(Surrogate::of).ifPresent(surrogate -> {
            for (String name : surrogate.outputNames()) {
                Prediction prediction = surrogate.output(name).predict(pointIn(surrogate.domain(), random));
                assertThat(prediction.value()).isFinite().isBetween(prediction.low(), prediction.high());
            }
        });
    }

    private static double[] pointIn(Domain domain, SplittableRandom random) {
        return domain.inputs().stream()
                .mapToDouble(input -> input.isCategory() ? 0 : input.lower() + input.width() * random.nextDouble())
                .toArray();
    }

    private static Optional<Model> load(byte[] bytes) {
        try {
            return Optional.of(ModelFile.read(new ByteArrayInputStream(bytes)));
        } catch (IOException refusal) {
            assertThat(refusal).hasMessageContaining("model file");
            return Optional.empty();
        }
    }
}
