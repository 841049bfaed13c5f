package dev.ridgeline.cli.function;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.SplittableRandom;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FormulaTest {
    private static final List<String> INPUTS = List.of("x", "y", "x1", "x12", "cost", "t");
    private static final double[] POINT = {3, -2, 5, 7, 11, 0.5};

    private static double value(String text) {
        return Formula.parse(text, INPUTS).value(POINT);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "-x^2; -9",
                "2^-1*x; 1.5",
                "2^3^2; 512",
                "x**2; 9",
                "x12; 7",
                "cost; 11",
                "2x^2; 18",
                "2(x+y); 2",
                "x - -y; 1",
                "x/y/t; -3",
                "y % x; 1",
                "1e-1*x; 0.3",
                "ln(e) + log(1); 1",
                "sech(0) + erf(0); 1",
                "max(x, -y) * min(-x, y); -9",
                "x < -1; 0",
                "x+1 >= 4 && y != 0 || 0; 1",
                "if(x > y, 1, 1/0); 1",
                "cos(pi); -1",
                "x − 1; 2",
                "atan2(0, x); 0",
                "log10(100)+log2(8); 5",
                "-(x)-(+y); -1",
                "x*-y^2; -12"
            })
    void readsFormulasAsMathematiciansDo(String text, double expected) {
        assertThat(value(text)).isCloseTo(expected, within(1e-15));
    }

    @Test
    void divisionByZeroAndNanAreValuesForTheFitToReport() {
        assertThat(value("x/0")).isInfinite();
        assertThat(value("if(sqrt(y) > 0, 1, 2)")).isNaN();
    }

    @Test
    void anInputMayTakeTheNameOfAConstantOrAFunction() {
        assertThat(Formula.parse("e*gamma + gamma(4)", List.of("e", "gamma")).value(2, 5))
                .isCloseTo(16, within(1e-13));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "x2; not one of the inputs",
                "xy; not one of the inputs",
                "sin x + 1; needs brackets",
                "sine(x); no such function",
                "x y; operator",
                "1/2x; operator",
                "x(y); * is missing",
                "max(x); 2 arguments",
                "sin(x, y); 1 argument",
                "0,5*x; decimal",
                "0 < x < 1; chain",
                "(x; missing",
                "x); no bracket",
                "x +; missing",
                "x = 1; no meaning",
                "1e999; too large",
                "1.2.3; operator"
            })
    void refusesWhatItWouldHaveToGuess(String text, String cause) {
        assertThatIllegalArgumentException().isThrownBy(() -> value(text)).withMessageContaining(cause);
    }

    @Test
    void formulasWorkUpToTheLimitsAndAreRefusedBeyond() {
        assertThat(value("(".repeat(100) + "x" + ")".repeat(100))).isEqualTo(3);
        assertThat(value("x" + "+1".repeat(4999))).isEqualTo(5002);
        assertThat(value("-".repeat(9998) + "x")).isEqualTo(3);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> value("(".repeat(101) + "x" + ")".repeat(101)))
                .withMessageContaining("100 deep");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> value("x" + "+1".repeat(5000)))
                .withMessageContaining("10,000");
    }

    @Property(seed = "7", tries = 3000)
    void aMutatedFormulaEvaluatesOrIsRefusedInOurWords(@ForAll long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        StringBuilder text = new StringBuilder("if(x<=y && t>0, -2.5e-1*sin(x12)^2, max(cost/x1, 3%y))");
        String alphabet = "xyte12.,()+-*/^<>=&| E_";
        for (int edit = random.nextInt(1, 4); edit > 0; edit--) {
            int at = random.nextInt(text.length());
            String inserted = String.valueOf(alphabet.charAt(random.nextInt(alphabet.length())));
            text.replace(at, at + random.nextInt(3), random.nextBoolean() ? inserted : "");
        }
        Formula formula;
        try {
            formula = Formula.parse(text.toString(), INPUTS);
        } catch (IllegalArgumentException e) {
            assertThat(e).hasMessageStartingWith("formula '");
            return;
        }
        assertThat(Double.valueOf(value("1*(" + text + ")"))).isEqualTo(Double.valueOf(formula.value(POINT)));
    }
}
