package dev.ridgeline.io.table;

import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;

/** A fault in a table. {@link Table} adds the file's name. */
final class TableException extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    /** Characters of a user's text that a message shows. */
    private static final int SHOWN = 60;

    /** Names that a message lists. */
    private static final int LISTED = 20;

    TableException(String message) {
        super(message);
    }

    TableException(String message, Throwable cause) {
        super(message, cause);
    }

    static TableException at(long row, String column, String fault) {
        return new TableException("row " + row + ", column " + quote(column) + ": " + fault);
    }

    static String quote(String text) {
        return "'" + (text.length() > SHOWN ? text.substring(0, SHOWN) + "..." : text) + "'";
    }

    static String list(List<String> texts) {
        return texts.stream().limit(LISTED).map(TableException::quote).collect(Collectors.joining(", "))
                + (texts.size() > LISTED ? " and " + (texts.size() - LISTED) + " more" : "");
    }

    static TableException unreadable(Exception cause) {
        String reason = Objects.requireNonNullElse(cause.getMessage(), "it ends early");
        return new TableException("it is damaged, cut short or unreadable (" + reason + ")", cause);
    }
}
