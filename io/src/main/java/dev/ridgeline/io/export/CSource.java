package dev.ridgeline.io.export;

import dev.ridgeline.model.Input;
import dev.ridgeline.model.Model;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes a file of C99. */
final class CSource extends Source {
    /** Doubles that a call may keep on the stack: 64 KB, which every platform's threads can spare. */
    private static final int STACK = 8192;

    /** Inlining lets the compiler unroll small layers, but a thousand inlined steps take it many seconds. */
    private static final int MOST_INLINED = 400;

    private final boolean inlined;

    CSource(Model model, @Nullable String name) {
        super(model, "c.template");
        if (name != null && !isPrefix(name)) {
            throw new IllegalArgumentException(
                    "'" + name + "' cannot start a C function's name; choose one such as flow");
        }
        this.inlined = routines.stream()
                        .flatMap(routine -> Stream.of(routine.value(), routine.gradient()))
                        .mapToInt(result -> Step.inOrder(List.of(result)).size())
                        .sum()
                <= MOST_INLINED;
        places.put("operationKind", inlined ? "static inline" : "RIDGELINE_FAST static");
        int d = model.domain().dimension();
        places.put("name", name == null ? "surrogate" : name);
        places.put(
                "declarations", template.fill(model.outputs().size() == 1 ? "declare-one" : "declare-several", places));
        places.put("errors", errors(" * "));
        places.put("values", perOutput(k -> "value" + k + "(x, y + " + k + ");", "\n    "));
        places.put("gradients", perOutput(k -> "gradient" + k + "(x, jacobian + " + k * d + ");", "\n    "));
    }

    static boolean isPrefix(String name) {
        return name.matches("[A-Za-z]\\w*");
    }

    /** The bytes of UTF-8, with question marks escaped so that none starts a trigraph. */
    @Override
    String quoted(String text) {
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        return quoted(IntStream.range(0, bytes.length).map(i -> bytes[i] & 0xff), c -> String.format("\\%03o", c))
                .replace("?", "\\?");
    }

    @Override
    String list(Stream<String> items) {
        return bracketed(items, "{", "}", "");
    }

    @Override
    String levels(Input input) {
        return input.isCategory() ? "(const char *const[])" + super.levels(input) : "NULL";
    }

    @Override
    String define(String name, Table table) {
        String length = table.columns() > 0
                ? table.length() / table.columns() + " * " + table.columns()
                : Integer.toString(table.length());
        return "static const " + (table.whole() ? "int " : "double ") + name + "[" + length + "] = {\n    "
                + String.join("\n    ", lines(table, ",")) + "\n};\n";
    }

    @Override
    String function(String name, List<Step> steps) {
        Map<Step, String> names = names(steps, s -> "v" + s);
        List<Step> work =
                steps.stream().filter(step -> step.operation != Operation.POINT).toList();
        long total = work.stream().mapToLong(step -> step.size).sum();
        boolean onHeap = total > STACK;
        Step last = steps.get(steps.size() - 1);
        List<String> lines = new ArrayList<>();
        if (onHeap) {
            lines.add("double *work = malloc(" + total + " * sizeof(double));");
            lines.add("if (!work) { refuse(y, " + last.size + "); return; }");
        }
        long offset = 0;
        for (Step step : work) {
            String result = names.get(step);
            String room = onHeap ? "*" + result + " = work + " + offset : result + "[" + step.size + "]";
            lines.add("double " + room + "; " + statement(step, names));
            offset += step.size;
        }
        lines.add("memcpy(y, " + names.get(last) + ", " + last.size + " * sizeof(double));");
        if (onHeap) {
            lines.add("free(work);");
        }
        return (inlined ? "RIDGELINE_FAST " : "") + "static void " + name + "(const double *x, double *y) {\n    "
                + String.join("\n    ", lines) + "\n}\n\n";
    }

    /** A call takes the result and its size first, and ends with any size that the function cannot work out. */
    private String statement(Step step, Map<Step, String> names) {
        List<String> arguments = arguments(step, names);
        String result = names.get(step);
        if (step.operation == Operation.CONCAT) {
            StringJoiner copies = new StringJoiner("\n    ");
            for (int p = 0, from = 0; p < arguments.size(); from += step.operands.get(p++).size) {
                copies.add("op_concat(" + result + " + " + from + ", " + step.operands.get(p).size + ", "
                        + arguments.get(p) + ");");
            }
            return copies.toString();
        }
        if (step.operation.needsOperandSize()) {
            arguments.add(Integer.toString(step.a().size));
        } else if (step.operation == Operation.PIECES) {
            arguments.add(Integer.toString(step.tables.get(0).length()));
        }
        return "op_" + step.operation.word() + "(" + result + ", " + step.size + ", " + String.join(", ", arguments)
                + ");";
    }
}
