package dev.ridgeline.cli.function;

import java.util.List;
import java.util.Map;
import java.util.function.DoubleBinaryOperator;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.objecthunter.exp4j.function.Function;
import net.objecthunter.exp4j.function.Functions;
import net.objecthunter.exp4j.operator.Operator;
import org.hipparchus.special.Erf;
import org.hipparchus.special.Gamma;
import org.hipparchus.util.FastMath;

/** The functions, operators and constants of a formula: exp4j's own, and those that it lacks or gets wrong. */
final class Vocabulary {
    static final Map<String, Double> CONSTANTS = Map.of("pi", Math.PI, "π", Math.PI, "e", Math.E);

    private static final int COMPARISON = Operator.PRECEDENCE_ADDITION - 1;

    /** Division follows IEEE 754, where exp4j's throws; a remainder has the divisor's sign. */
    static final List<Operator> OPERATORS = List.of(
            operator("/", Operator.PRECEDENCE_DIVISION, (a, b) -> a / b),
            operator("%", Operator.PRECEDENCE_MODULO, (a, b) -> a - b * Math.floor(a / b)),
            test("<", COMPARISON, (a, b) -> a < b),
            test("<=", COMPARISON, (a, b) -> a <= b),
            test(">", COMPARISON, (a, b) -> a > b),
            test(">=", COMPARISON, (a, b) -> a >= b),
            test("==", COMPARISON, (a, b) -> a == b),
            test("!=", COMPARISON, (a, b) -> a != b),
            test("&&", COMPARISON - 1, (a, b) -> a != 0 && b != 0),
            test("||", COMPARISON - 2, (a, b) -> a != 0 || b != 0));

    /** Every function, by name. */
    static final Map<String, Function> FUNCTIONS = Stream.concat(
                    Stream.of(
                                    "abs", "acos", "asin", "atan", "cbrt", "ceil", "cos", "cosh", "exp", "expm1",
                                    "floor", "log", "log10", "log1p", "log2", "pow", "sin", "sinh", "sqrt", "tan",
                                    "tanh")
                            .map(Functions::getBuiltinFunction),
                    Stream.of(
                            function("acosh", 1, x -> FastMath.acosh(x[0])),
                            function("asinh", 1, x -> FastMath.asinh(x[0])),
                            function("atan2", 2, x -> Math.atan2(x[0], x[1])),
                            function("atanh", 1, x -> FastMath.atanh(x[0])),
                            function("cot", 1, x -> 1 / Math.tan(x[0])),
                            function("csc", 1, x -> 1 / Math.sin(x[0])),
                            function("erf", 1, x -> Erf.erf(x[0])),
                            function("erfc", 1, x -> Erf.erfc(x[0])),
                            function("gamma", 1, x -> Gamma.gamma(x[0])),
                            function("hypot", 2, x -> Math.hypot(x[0], x[1])),
                            function("if", 3, x -> Double.isNaN(x[0]) ? x[0] : x[0] != 0 ? x[1] : x[2]),
                            function("ln", 1, x -> Math.log(x[0])),
                            function("max", 2, x -> Math.max(x[0], x[1])),
                            function("min", 2, x -> Math.min(x[0], x[1])),
                            function("round", 1, x -> Math.rint(x[0])),
                            function("sec", 1, x -> 1 / Math.cos(x[0])),
                            function("sech", 1, x -> 1 / Math.cosh(x[0])),
                            function("sign", 1, x -> Math.signum(x[0])),
                            function("signum", 1, x -> Math.signum(x[0]))))
            .collect(Collectors.toUnmodifiableMap(Function::getName, function -> function));

    private Vocabulary() {}

    private interface Relation {
        boolean holds(double a, double b);
    }

    private static Function function(String name, int arguments, ToDoubleFunction<double[]> body) {
        return new Function(name, arguments) {
            @Override
            public double apply(double... x) {
                return body.applyAsDouble(x);
            }
        };
    }

    /** 1 or 0; a NaN stays one, so that it is reported and does not pass for false. */
    private static Operator test(String symbol, int precedence, Relation relation) {
        return operator(
                symbol,
                precedence,
                (a, b) -> Double.isNaN(a) || Double.isNaN(b) ? Double.NaN : relation.holds(a, b) ? 1 : 0);
    }

    private static Operator operator(String symbol, int precedence, DoubleBinaryOperator body) {
        return new Operator(symbol, 2, true, precedence) {
            @Override
            public double apply(double... x) {
                return body.applyAsDouble(x[0], x[1]);
            }
        };
    }
}
