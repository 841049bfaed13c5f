package dev.ridgeline.io.export;

import dev.ridgeline.model.Model;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes a Python module that needs only NumPy. */
final class PythonSource extends Source {
    /** Numbers in a chunk's widest array, few enough for the second-level cache. */
    private static final int CHUNK_NUMBERS = 1 << 15;

    /** Points below which the cost of a call to NumPy outweighs that of missing the cache. */
    private static final int FEWEST_POINTS = 64;

    private int widest = 1;

    PythonSource(Model model) {
        super(model, "python.template");
        places.put("errors", errors(""));
        places.put("values", perOutput(k -> "_value" + k, ", "));
        places.put("gradients", perOutput(k -> "_gradient" + k, ", "));
    }

    @Override
    String quoted(String text) {
        return quoted(
                text.codePoints(), c -> Character.isLetter(c) ? Character.toString(c) : String.format("\\U%08x", c));
    }

    @Override
    String list(Stream<String> items) {
        return bracketed(items, "[", "]", "");
    }

    /** Python compiles one string many times faster than a list of as many numbers. */
    @Override
    String define(String name, Table table) {
        return name + " = _table(" + (table.whole() ? "int" : "float") + ", \"\"\"\n    "
                + String.join("\n    ", lines(table, "")) + "\n\"\"\")"
                + (table.columns() > 0 ? ".reshape(-1, " + table.columns() + ")" : "") + "\n";
    }

    @Override
    String function(String name, List<Step> steps) {
        widest = steps.stream().mapToInt(step -> step.size).reduce(widest, Math::max);
        places.put("chunk", Math.max(FEWEST_POINTS, CHUNK_NUMBERS / widest));
        Map<Step, String> names = reusedNames(steps);
        return steps.stream()
                .filter(step -> step.operation != Operation.POINT)
                .map(step -> "    " + names.get(step) + " = _" + call(step, names) + "\n")
                .collect(Collectors.joining(
                        "",
                        "def _" + name + "(x):\n",
                        "    return " + names.get(steps.get(steps.size() - 1)) + "\n\n\n"));
    }

    /** A result takes the name of one that is no longer needed, which frees that array while it is still in cache. */
    private static Map<Step, String> reusedNames(List<Step> steps) {
        Map<Step, Step> lastReader = new HashMap<>();
        steps.forEach(step -> step.operands.forEach(operand -> lastReader.put(operand, step)));
        Map<Step, Integer> numbers = new HashMap<>();
        BitSet taken = new BitSet();
        for (Step step : steps) {
            step.operands.stream()
                    .filter(operand -> step.equals(lastReader.get(operand)))
                    .map(numbers::get)
                    .forEach(taken::clear);
            int number = step.operation == Operation.POINT ? 0 : taken.nextClearBit(1);
            taken.set(number);
            numbers.put(step, number);
        }
        return names(steps, s -> "v" + numbers.get(steps.get(s)));
    }
}
