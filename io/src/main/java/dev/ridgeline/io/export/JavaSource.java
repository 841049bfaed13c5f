package dev.ridgeline.io.export;

import dev.ridgeline.model.Model;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;
import org.jspecify.annotations.Nullable;

/** Writes a class for Java 11 or later. */
final class JavaSource extends Source {
    /** The JIT leaves a method of over 8,000 bytes to the interpreter, and a step takes up to about 30. */
    private static final int STEPS_PER_METHOD = 200;

    /** A class file's string holds 65,535 bytes. */
    private static final int LINES_PER_STRING = 500;

    /** Names that the class uses, or that no class may have. */
    private static final Pattern TAKEN = Pattern.compile(
            "Arrays|Double|IllegalArgumentException|List|Math|String|System|java|permits|record|sealed|var|yield");

    /** A class without a name of the user's is not public, so that it compiles in a file of any name. */
    JavaSource(Model model, @Nullable String name, String packageName) {
        super(model, "java.template");
        if (name != null && (!isClassName(name) || TAKEN.matcher(name).matches())) {
            throw new IllegalArgumentException("'" + name + "' cannot name the Java class; choose a name such as Flow");
        }
        if (!packageName.isEmpty() && !(SourceVersion.isName(packageName) && packageName.matches("[\\w.]+"))) {
            throw new IllegalArgumentException("'" + packageName + "' cannot name a Java package");
        }
        places.put("package", packageName.isEmpty() ? "" : "package " + packageName + ";\n\n");
        places.put("access", name == null ? "" : "public ");
        places.put("name", name == null ? "Surrogate" : name);
        places.put("errors", errors(" * "));
        places.put("values", perOutput(k -> "value" + k + "(x)[0]", ", "));
        places.put("gradients", perOutput(k -> "gradient" + k + "(x)", ", "));
    }

    static boolean isClassName(String name) {
        return name.matches("[A-Za-z]\\w*") && SourceVersion.isName(name);
    }

    /** A Unicode escape of a line break would end the literal, so control characters are octal. */
    @Override
    String quoted(String text) {
        return quoted(text.chars(), c -> String.format(c < 0x80 ? "\\%03o" : "\\u%04x", c));
    }

    @Override
    String list(Stream<String> items) {
        return bracketed(items, "{", "}", "    ");
    }

    /** Array literals cost code and constants, of which a class has too few, so tables are parsed from strings. */
    @Override
    String define(String name, Table table) {
        String reader = table.whole() ? "indices" : table.columns() > 0 ? "matrix" : "numbers";
        String type = table.whole() ? "int[]" : table.columns() > 0 ? "double[][]" : "double[]";
        use(reader);
        StringBuilder text = new StringBuilder("    private static final " + type + " " + name + " = " + reader + "(");
        text.append(table.columns() > 0 ? table.columns() + "," : "");
        List<String> lines = lines(table, "");
        for (int l = 0; l < lines.size(); l++) {
            String lead = l % LINES_PER_STRING > 0 ? "\n          + " : (l > 0 ? "," : "") + "\n            ";
            text.append(lead).append('"').append(lines.get(l)).append(" \"");
        }
        return text.append(");\n").toString();
    }

    @Override
    String function(String name, List<Step> steps) {
        if (steps.size() > STEPS_PER_METHOD) {
            return inParts(name, steps);
        }
        Map<Step, String> names = names(steps, s -> "v" + s);
        return method(
                "double[] " + name + "(double[] x)",
                statements(steps, "double[] ", names) + "        return " + names.get(steps.get(steps.size() - 1))
                        + ";\n");
    }

    private String inParts(String name, List<Step> steps) {
        Map<Step, String> names = names(steps, s -> "v[" + s + "]");
        StringBuilder body = new StringBuilder("        double[][] v = new double[" + steps.size() + "][];\n");
        StringBuilder parts = new StringBuilder();
        for (int from = 0; from < steps.size(); from += STEPS_PER_METHOD) {
            String part = name + "Part" + (from / STEPS_PER_METHOD + 1);
            List<Step> share = steps.subList(from, Math.min(steps.size(), from + STEPS_PER_METHOD));
            body.append("        ").append(part).append("(x, v);\n");
            parts.append(method("void " + part + "(double[] x, double[][] v)", statements(share, "", names)));
        }
        return method("double[] " + name + "(double[] x)", body + "        return v[v.length - 1];\n") + parts;
    }

    private String statements(List<Step> steps, String type, Map<Step, String> names) {
        return steps.stream()
                .filter(step -> step.operation != Operation.POINT)
                .map(step -> "        " + type + names.get(step) + " = " + call(step, names) + ";\n")
                .collect(Collectors.joining());
    }

    private static String method(String signature, String body) {
        return "    private static " + signature + " {\n" + body + "    }\n\n";
    }
}
