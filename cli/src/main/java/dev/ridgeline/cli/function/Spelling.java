package dev.ridgeline.cli.function;

import dev.ridgeline.model.Words;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import net.objecthunter.exp4j.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Checks a formula token by token, and spells it so that exp4j has nothing to guess. Left alone, exp4j reads x12 as
 * x1*2, cost as cos(t) and sin x + 1 as sin(x + 1), and it does not count a function's arguments.
 */
final class Spelling {
    private static final Pattern TOKEN = Pattern.compile("(?<number>(?:\\d+\\.?\\d*|\\.\\d+)(?:[eE][-+]?\\d+)?)"
            + "|(?<name>[\\p{L}_][\\p{L}\\d_]*)(?<call>\\s*\\()?"
            + "|(?<operator>\\*\\*|[<>=!]=|&&|\\|\\||[-+*/%^<>])|[^\\s\\h]");

    private final List<String> inputs;
    private final Matcher token;
    private final StringBuilder spelled = new StringBuilder();
    private final Deque<Group> groups = new ArrayDeque<>(List.of(new Group(null)));
    private boolean afterValue;
    private boolean afterFactor;
    private String operator = "";

    /** An open bracket, which may be a function's. */
    private static final class Group {
        final @Nullable Function function;
        int arguments = 1;
        boolean compared;

        Group(@Nullable Function function) {
            this.function = function;
        }
    }

    private Spelling(String text, List<String> inputs) {
        this.inputs = inputs;
        // Text pasted from a document has the typographer's minus and times.
        this.token = TOKEN.matcher(text.replace('−', '-').replace('×', '*'));
    }

    /** The formula with its inputs renamed by {@link #variable}, its constants in figures and every product written. */
    static String of(String text, List<String> inputs) {
        return new Spelling(text, inputs).read();
    }

    static String variable(int input) {
        return "v" + input + "_";
    }

    private String read() {
        while (token.find()) {
            if (token.group("operator") != null) {
                operator(token.group().equals("**") ? "^" : token.group());
            } else if (token.group().equals(",") || token.group().equals(")")) {
                endArgument();
            } else {
                value();
            }
        }
        if (!afterValue || groups.size() > 1) {
            throw new IllegalArgumentException(
                    afterValue ? "a ')' is missing at the end" : "a value is missing at the end");
        }
        return spelled.toString();
    }

    private void value() {
        boolean number = token.group("number") != null;
        String name = token.group("name");
        if (!number && name == null && !token.group().equals("(")) {
            throw refusal("it has no meaning here");
        }
        if (afterValue && (number || !afterFactor)) {
            throw refusal("an operator such as * is missing before it");
        }
        spelled.append(afterValue ? "*" : "");
        // 2x is a product, but 1/2x and e^2x are read in two ways.
        afterFactor = number && !"/%^".contains(operator.isEmpty() ? "*" : operator);
        afterValue = true;
        if (number) {
            figure(Double.parseDouble(token.group()));
        } else if (name == null) {
            open(null);
        } else if (token.group("call") != null) {
            open(function(name));
        } else if (inputs.contains(name)) {
            spelled.append(variable(inputs.indexOf(name)));
        } else if (Vocabulary.CONSTANTS.containsKey(name)) {
            figure(Vocabulary.CONSTANTS.get(name));
        } else if (Vocabulary.FUNCTIONS.containsKey(name)) {
            throw refusal("a function needs brackets, as in " + name + "(x)");
        } else {
            throw refusal(
                    inputs.isEmpty()
                            ? "it is not a number"
                            : "it is not one of the inputs " + inputs + "; give it a --domain");
        }
        operator = "";
    }

    private void figure(double value) {
        if (Double.isInfinite(value)) {
            throw refusal("the number is too large");
        }
        spelled.append(value);
    }

    private Function function(String name) {
        Function function = Vocabulary.FUNCTIONS.get(name);
        if (function == null) {
            throw refusal(
                    inputs.contains(name) || Vocabulary.CONSTANTS.containsKey(name)
                            ? "a * is missing before the bracket"
                            : "there is no such function; there are "
                                    + String.join(" ", new TreeSet<>(Vocabulary.FUNCTIONS.keySet())));
        }
        return function;
    }

    private void open(@Nullable Function function) {
        if (groups.size() > Formula.DEEPEST) {
            throw refusal("brackets may be nested " + Formula.DEEPEST + " deep at most");
        }
        groups.push(new Group(function));
        spelled.append(function == null ? "" : function.getName()).append('(');
        afterValue = false;
    }

    private void operator(String symbol) {
        boolean sign = !afterValue;
        if (sign && !symbol.equals("-") && !symbol.equals("+")) {
            throw refusal("a value is missing before it");
        }
        Group group = groups.element();
        boolean comparison = "<>=!".indexOf(symbol.charAt(0)) >= 0;
        if (comparison && group.compared) {
            throw refusal("comparisons do not chain; write a < x && x < b");
        }
        group.compared = comparison || (group.compared && !symbol.equals("&&") && !symbol.equals("||"));
        spelled.append(' ').append(symbol).append(' ');
        operator = sign ? operator : symbol;
        afterValue = false;
    }

    private void endArgument() {
        Group group = groups.element();
        boolean closing = token.group().equals(")");
        if (!afterValue) {
            throw refusal("a value is missing before it");
        }
        if (closing ? groups.size() == 1 : group.function == null) {
            throw refusal(
                    closing
                            ? "no bracket is open"
                            : "commas only part a function's arguments; a decimal mark is a point");
        }
        if (closing && group.function != null && group.arguments != group.function.getNumArguments()) {
            throw refusal(group.function.getName() + " takes "
                    + Words.count(group.function.getNumArguments(), "argument") + ", not " + group.arguments);
        }
        if (closing) {
            groups.pop();
        }
        group.arguments++;
        group.compared = false;
        spelled.append(token.group());
        afterValue = closing;
        afterFactor = false;
    }

    private IllegalArgumentException refusal(String reason) {
        String word = Objects.requireNonNullElse(token.group("name"), token.group());
        return new IllegalArgumentException("'" + word + "' at character " + (token.start() + 1) + ": " + reason);
    }
}
