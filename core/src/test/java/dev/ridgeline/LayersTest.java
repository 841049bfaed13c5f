package dev.ridgeline;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import org.junit.jupiter.api.Test;

class LayersTest {
    private static final List<List<String>> LAYERS = List.of(
            List.of(".internal.kernel"),
            List.of(".internal.linalg"),
            List.of(".model"),
            List.of(".internal.optim", ".sampling"),
            List.of(".chebyshev", ".network"),
            List.of(".theory", ".analysis", ".store"),
            List.of(".select"),
            List.of(""));

    private static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("dev.ridgeline");

    @Test
    void aPackageUsesOnlyEarlierLayers() {
        for (int layer = 0; layer < LAYERS.size() - 1; layer++) {
            for (String name : LAYERS.get(layer)) {
                String[] forbidden = LAYERS.stream()
                        .skip(layer)
                        .flatMap(List::stream)
                        .filter(other -> !other.equals(name))
                        .map(other -> "dev.ridgeline" + other)
                        .toArray(String[]::new);
                noClasses()
                        .that()
                        .resideInAPackage("dev.ridgeline" + name)
                        .should()
                        .dependOnClassesThat()
                        .resideInAnyPackage(forbidden)
                        .check(CLASSES);
            }
        }
    }

    @Test
    void onlyTheKernelUsesTheVectorApi() {
        noClasses()
                .that()
                .resideOutsideOfPackage("dev.ridgeline.internal.kernel")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("jdk.incubator..")
                .check(CLASSES);
    }
}
