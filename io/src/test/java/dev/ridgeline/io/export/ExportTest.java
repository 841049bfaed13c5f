package dev.ridgeline.io.export;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ridgeline.Surrogate;
import dev.ridgeline.internal.linalg.Matrices;
import dev.ridgeline.internal.linalg.Vectors;
import dev.ridgeline.model.Domain;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class ExportTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @EnumSource
    void everyFormMatchesTheLibraryAndKeepsItsNames(Format format) throws Exception {
        Surrogate surrogate = Specimens.everyForm();
        double[][] points = Specimens.points(Specimens.DOMAIN, 100);
        points[10][0] = Math.nextUp(4.0);
        points[11][1] = Double.NaN;
        points[12][3] = 0.5;
        points[13][4] = Double.NEGATIVE_INFINITY;
        points[14][5] = 14.63;
        Exported exported = Exported.run(format, surrogate, points, folder);
        assertThat(exported.names())
                .isEqualTo(Stream.concat(Specimens.HOSTILE.stream(), surrogate.outputNames().stream())
                        .toList());
        assertMatches(surrogate, points, exported, 1 + Specimens.DOMAIN.dimension());
    }

    @ParameterizedTest
    @EnumSource
    void aBreakBelongsToThePieceThatStartsThere(Format format) throws Exception {
        Surrogate surrogate = Specimens.surrogate(Domain.of("x", -1, 1), Specimens.pieces());
        double[][] points = {{-1}, {-Double.MIN_NORMAL}, {0}, {0.3}, {0.5}, {1}, {1.1}};
        Exported exported = Exported.run(format, surrogate, points, folder);
        assertThat(exported.rows()[1][0]).isEqualTo(2);
        assertThat(exported.rows()[2][0]).isCloseTo(0.85, within(1e-15));
        assertMatches(surrogate, points, exported, 2);
    }

    @ParameterizedTest
    @EnumSource(names = {"JAVA", "C"})
    void aSeriesOfAHundredThousandTermsCompilesAndMatches(Format format) throws Exception {
        Domain domain = Domain.cube(2, -1, 1);
        Surrogate surrogate = Specimens.surrogate(domain, Specimens.series(new SplittableRandom(4), 2500, 40));
        double[][] points = Specimens.points(domain, 20);
        assertMatches(surrogate, points, Exported.run(format, surrogate, points, folder), 3);
    }

    @ParameterizedTest
    @EnumSource(names = {"JAVA", "C"})
    void valuesMatchEvenWhenWeightsOfAHundredMillionCancel(Format format) throws Exception {
        SplittableRandom random = new SplittableRandom(5);
        Domain domain = Domain.cube(3, -1, 1);
        Surrogate surrogate =
                Specimens.surrogate(domain, Specimens.radial(random, 3, 0, 1e8), Specimens.radial(random, 3, 2, 1e8));
        double[][] points = Specimens.points(domain, 50);
        assertMatches(surrogate, points, Exported.run(format, surrogate, points, folder), 1);
    }

    @Test
    void aJavaClassTakesItsPackageAndGivesTheIndexOfALevel() throws Exception {
        Path file = folder.resolve("Pump.java");
        Export.as(Format.JAVA).inPackage("com.example").write(Specimens.everyForm(), file);
        try (URLClassLoader loader = Exported.compile(file)) {
            Object index = loader.loadClass("com.example.Pump")
                    .getMethod("level", String.class, String.class)
                    .invoke(null, Specimens.HOSTILE.get(3), "温度");
            assertThat(index).isEqualTo(4);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"my-model.java", "class.java"})
    void aFileWhoseNameCannotBeAClassStillCompiles(String name) throws Exception {
        Export.as(Format.JAVA)
                .write(Specimens.surrogate(Domain.of("x", -1, 1), Specimens.pieces()), folder.resolve(name));
        try (URLClassLoader loader = Exported.compile(folder.resolve(name))) {
            assertThat(loader.loadClass("Surrogate")).hasDeclaredMethods("value", "gradient");
        }
    }

    /** Compares the first few columns per output, each to 1e-12 of its own largest size. */
    private static void assertMatches(Surrogate surrogate, double[][] points, Exported exported, int columnsPerOutput) {
        double[][] expected =
                Arrays.stream(points).map(point -> row(surrogate, point)).toArray(double[][]::new);
        assertThat(exported.rows()).hasSameDimensionsAs(expected);
        for (int c = 0; c < columnsPerOutput * surrogate.outputNames().size(); c++) {
            double[] column = Matrices.transposed(expected, c + 1)[c];
            double scale = Arrays.stream(column)
                    .filter(Double::isFinite)
                    .map(Math::abs)
                    .max()
                    .orElseThrow();
            assertThat(Matrices.transposed(exported.rows(), c + 1)[c])
                    .as("column %d", c)
                    .usingElementComparator((a, b) -> Math.abs(a - b) <= 1e-12 * scale ? 0 : a.compareTo(b))
                    .containsExactly(column);
        }
    }

    private static double[] row(Surrogate surrogate, double[] point) {
        if (!surrogate.domain().contains(point)) {
            return Vectors.filled(surrogate.outputNames().size() * (1 + point.length), Double.NaN);
        }
        return DoubleStream.concat(
                        Arrays.stream(surrogate.outputs(point)),
                        surrogate.outputNames().stream()
                                .flatMapToDouble(name ->
                                        Arrays.stream(surrogate.output(name).gradient(point))))
                .toArray();
    }
}
