package dev.ridgeline.store;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.CRC32;

/** The CRC-32 of a {@link Json} tree's values, which no change of layout, line endings or member order alters. */
final class Checksum {
    private final CRC32 crc = new CRC32();
    private final ByteBuffer pending = ByteBuffer.allocate(1 << 13);
    private long numbers;

    Checksum(Object tree) {
        add(tree);
        drain();
    }

    /** Eight hexadecimal digits. */
    String text() {
        return HexFormat.of().toHexDigits((int) crc.getValue());
    }

    /** How many numbers the tree holds. */
    long numbers() {
        return numbers;
    }

    private void add(Object value) {
        if (value instanceof Map<?, ?> object) {
            mark('{');
            new TreeMap<Object, Object>(object).forEach((name, member) -> {
                add(name);
                add(member);
            });
            mark('}');
        } else if (value instanceof List<?> items) {
            mark('[');
            items.forEach(this::add);
            mark(']');
        } else if (value instanceof double[] array) {
            mark('[');
            for (double number : array) {
                addNumber(number);
            }
            mark(']');
        } else if (value instanceof int[] array) {
            mark('[');
            for (int number : array) {
                addNumber(number);
            }
            mark(']');
        } else if (value instanceof Number number) {
            addNumber(number.doubleValue());
        } else if (value instanceof String text) {
            mark('"');
            drain();
            crc.update(text.getBytes(StandardCharsets.UTF_8));
            mark('"');
        } else {
            mark(value instanceof Boolean flag ? (flag ? 't' : 'f') : 'n');
        }
    }

    /** Adding zero turns -0 into 0, as some JSON tools do. */
    private void addNumber(double number) {
        numbers++;
        room().putDouble(number + 0.0);
    }

    private void mark(char symbol) {
        room().put((byte) symbol);
    }

    private ByteBuffer room() {
        if (pending.remaining() < Double.BYTES) {
            drain();
        }
        return pending;
    }

    private void drain() {
        crc.update(pending.flip());
        pending.clear();
    }
}
