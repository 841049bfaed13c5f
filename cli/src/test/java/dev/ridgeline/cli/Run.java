package dev.ridgeline.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import tools.jackson.jr.ob.JSON;

/** One run of the command, in this JVM. */
record Run(int status, String out, String err) {
    /** Runs with these arguments; a path or a number stands for its text. */
    static Run of(Object... arguments) {
        return withInput("", arguments);
    }

    static Run withInput(String input, Object... arguments) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        int status = Main.run(
                Arrays.stream(arguments).map(String::valueOf).toArray(String[]::new),
                new ByteArrayInputStream(input.getBytes(StandardCharsets.UTF_8)),
                out,
                err);
        return new Run(status, out.toString(StandardCharsets.UTF_8), err.toString(StandardCharsets.UTF_8));
    }

    /** Asserts success. */
    Run done() {
        assertThat(status).as(err).isZero();
        return this;
    }

    /** Asserts a refusal in one line, and returns that line. */
    String refusal() {
        assertThat(status).as(out + err).isEqualTo(Main.BAD_INPUT);
        assertThat(err.lines()).hasSize(1);
        return err;
    }

    /** The value at a path of names and indices in the JSON output. */
    Object json(Object... path) {
        Object value = JSON.std.anyFrom(out);
        for (Object step : path) {
            value = step instanceof Integer index ? ((List<?>) value).get(index) : ((Map<?, ?>) value).get(step);
        }
        return value;
    }

    double number(Object... path) {
        return ((Number) json(path)).doubleValue();
    }
}
