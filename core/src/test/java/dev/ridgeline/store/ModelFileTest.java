package dev.ridgeline.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.ridgeline.Surrogate;
import dev.ridgeline.chebyshev.ChebyshevSeries;
import dev.ridgeline.model.Domain;
import dev.ridgeline.model.Model;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.jr.ob.JSON;

class ModelFileTest {
    private static String example(String name) throws IOException {
        return Examples.text(Examples.all().get(name));
    }

    @Test
    void everyFormReloadsToTheSameBits(@TempDir Path folder) throws IOException {
        for (Model model : Examples.all().values()) {
            Surrogate.of(model).save(folder.resolve("m.json"));
            assertThat(Surrogate.load(folder.resolve("m.json")).model())
                    .usingRecursiveComparison()
                    .withComparatorForType(Double::compare, Double.class)
                    .isEqualTo(model);
        }
    }

    /** The files are never regenerated. The values come from NumPy, following docs/model-format.md. */
    @ParameterizedTest
    @CsvSource({
        "dense, 0.20484118099410853",
        "network, 0.13951611161600058",
        "pieces, 0.44999999999999996",
        "radial, 0.9293106766311785",
        "sparse, 0.164864920596552",
        "sum, 0.7318620353773839",
        "transformed, 1.4770030733165314"
    })
    void filesOfVersionOneStillLoad(String form, double expected) throws IOException {
        try (InputStream in = getClass().getResourceAsStream("version1/" + form + ".json")) {
            Surrogate surrogate = Surrogate.load(in);
            double[] point = Arrays.copyOf(
                    new double[] {0.75, -0.25, 1}, surrogate.domain().dimension());
            assertThat(surrogate.outputs(point)[0]).isCloseTo(expected, within(1e-14));
        }
    }

    @Test
    void aFullGridIsStoredByItsShape() throws IOException {
        assertThat(example("dense")).contains("\"shape\": [2,2,1]").doesNotContain("degrees");
    }

    @Test
    void anotherLayoutOfTheSameJsonLoads() throws IOException {
        String text = example("sum");
        String compact = JSON.std.asString(new TreeMap<>(JSON.std.mapFrom(text)));
        assertThat(Examples.text(Examples.read(compact))).isEqualTo(text);
        assertThat(Examples.text(Examples.read("\uFEFF" + text.replace("\n", "\r\n"))))
                .isEqualTo(text);
    }

    @Test
    void aFileCutAnywhereIsCalledCutShort() throws IOException {
        byte[] bytes = example("transformed").strip().getBytes(StandardCharsets.UTF_8);
        for (int length = 1; length < bytes.length; length++) {
            InputStream cut = new ByteArrayInputStream(bytes, 0, length);
            assertThatThrownBy(() -> ModelFile.read(cut), "at %d", length).hasMessageContaining("cut short");
        }
    }

    @Test
    void aNewerFormatIsRefusedByItsVersion() throws IOException {
        String newer = example("network").replace("\"version\": 1", "\"version\": 2");
        assertThatThrownBy(() -> Examples.read(newer)).hasMessageContainingAll("version 2", "newer Ridgeline");
    }

    @ParameterizedTest
    @ValueSource(strings = {"x,y\n1,2\n", "1,2\n", "{\"a\": 1}", "[]", "PK\u0003\u0004"})
    void anotherKindOfFileIsRefusedByName(String text, @TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("runs.csv"), text);
        assertThatThrownBy(() -> Surrogate.load(file)).hasMessage(file + ": not a Ridgeline model file");
    }

    @Test
    void anEditNeedsTheChecksumSetToNull() throws IOException {
        String edited = example("network").replace("mode\"", "state\"");
        assertThatThrownBy(() -> Examples.read(edited)).hasMessageContaining("checksum");
        assertThat(Examples.read(Examples.unsigned(edited)).domain().names()).contains("state");
    }

    @Test
    void aWrongValueIsRefusedByItsPlace() throws IOException {
        String edited = Examples.unsigned(example("sum")).replace("\"bias\": 0.1", "\"bias\": \"high\"");
        assertThatThrownBy(() -> Examples.read(edited))
                .hasMessageEndingWith("outputs[0].form.members[1].bias is not a number");
    }

    @Test
    void aLogarithmOfANegativeInputIsRefused() throws IOException {
        String edited = Examples.unsigned(example("transformed")).replace("\"lower\": 0.5", "\"lower\": -0.001");
        assertThatThrownBy(() -> Examples.read(edited)).hasMessageContaining("no finite prediction");
    }

    @Test
    void filesPastALimitAreRefusedBeforeTheyTakeMemory() throws IOException {
        String steep = Examples.unsigned(example("sparse")).replace("[3,0,1]", "[2000000000,0,1]");
        assertThatThrownBy(() -> Examples.read(steep)).hasMessageContaining("at most 262,144");
        assertThatThrownBy(() -> Examples.read("{\"a\":" + "[".repeat(100_000))).hasMessageContaining("nesting");
    }

    @Test
    void aModelWithANaNWeightIsNotSaved() {
        Model model = Examples.model(
                Domain.of("x", -1, 1), ChebyshevSeries.onCube(new int[][] {{1}}, new double[] {Double.NaN}));
        assertThatIllegalArgumentException().isThrownBy(() -> Examples.text(model));
    }
}
