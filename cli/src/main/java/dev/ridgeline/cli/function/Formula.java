package dev.ridgeline.cli.function;

import dev.ridgeline.model.Words;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import net.objecthunter.exp4j.Expression;
import net.objecthunter.exp4j.ExpressionBuilder;

/** A formula of named inputs, such as {@code exp(x*y - x^2/2)}. */
public final class Formula {
    /** The most characters. */
    public static final int LONGEST = 10_000;

    /** The most brackets that may be open at once. */
    public static final int DEEPEST = 100;

    /** A message quotes this much of a formula. */
    private static final int QUOTED = 60;

    private final Expression expression;
    private final List<String> variables;

    private Formula(String spelled, int inputs) {
        this.variables = IntStream.range(0, inputs).mapToObj(Spelling::variable).toList();
        this.expression = new ExpressionBuilder(spelled)
                .implicitMultiplication(false)
                .operator(Vocabulary.OPERATORS)
                .functions(List.copyOf(Vocabulary.FUNCTIONS.values()))
                .variables(Set.copyOf(variables))
                .build();
    }

    /** Reads a formula, or throws with the place and the cause of its first fault. */
    public static Formula parse(String text, List<String> inputs) {
        if (text.length() > LONGEST) {
            throw new IllegalArgumentException("the formula has " + Words.count(text.length(), "character")
                    + ", and the limit is " + Words.count(LONGEST, "character") + "; use --command for a longer one");
        }
        String spelled;
        try {
            spelled = Spelling.of(text, inputs);
        } catch (IllegalArgumentException e) {
            String quoted = text.length() > QUOTED ? text.substring(0, QUOTED) + "..." : text;
            throw new IllegalArgumentException("formula '" + quoted + "': " + e.getMessage(), e);
        }
        return new Formula(spelled, inputs.size());
    }

    /** The value for one number per input. An expression holds its variables, so calls take turns. */
    public synchronized double value(double... x) {
        for (int i = 0; i < x.length; i++) {
            expression.setVariable(variables.get(i), x[i]);
        }
        return expression.evaluate();
    }
}
