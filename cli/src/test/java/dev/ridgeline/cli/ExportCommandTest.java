package dev.ridgeline.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ridgeline.Surrogate;
import dev.ridgeline.chebyshev.Chebyshev;
import dev.ridgeline.model.Accuracy;
import dev.ridgeline.model.Band;
import dev.ridgeline.model.Coverage;
import dev.ridgeline.model.Domain;
import dev.ridgeline.model.Evidence;
import dev.ridgeline.model.Model;
import dev.ridgeline.model.Output;
import dev.ridgeline.model.Provenance;
import dev.ridgeline.model.Verdict;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExportCommandTest {
    @TempDir
    Path folder;

    private Path model;

    @BeforeEach
    void saveAModel() throws IOException {
        Domain domain = Domain.of("x", 0, 1);
        Accuracy accuracy = new Accuracy(0, 0, Band.constant(0.95, 0), Accuracy.Basis.FRESH_POINTS, 20, 1, 1, 0);
        Output output = new Output(
                "f",
                Chebyshev.of(Math::exp, 0, 1),
                "chebyshev",
                Verdict.CONVERGED,
                accuracy,
                Evidence.of("", List.of()));
        Provenance provenance = new Provenance(Provenance.VERSION, Map.of(), 0, 0, "");
        model = folder.resolve("m.json");
        Surrogate.of(new Model(domain, domain, List.of(output), Coverage.everywhere(domain), provenance))
                .save(model);
    }

    @Test
    void theFileGivesTheFormatAndTheName() {
        Run.of("export", model, "-o", folder.resolve("heat-flow.c")).done();
        assertThat(folder.resolve("heat-flow.c")).content().contains("double heat_flow_value(const double *x)");
    }

    @Test
    void aModelGoesFromStandardInputToStandardOutput() throws IOException {
        Run run = Run.withInput(Files.readString(model), "export", "-", "--format", "java", "--name", "Flow");
        assertThat(run.done().out()).contains("public final class Flow");
    }

    @Test
    void badRequestsAreRefusedAndTouchNoFile() {
        assertThat(Run.of("export", model).refusal()).contains("--format");
        assertThat(Run.of("export", model, "--format", "c", "-o", model).refusal())
                .contains("also uses");
        assertThat(Run.of("export", model, "-o", folder.resolve("a.c"), "--name", "a();")
                        .refusal())
                .contains("a();");
        assertThat(Run.of("export", model, "-o", folder.resolve("A.java"), "--name", "B")
                        .refusal())
                .contains("B.java");
        assertThat(folder.toFile().list()).containsExactly("m.json");
    }
}
