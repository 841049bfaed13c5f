package dev.ridgeline.io.report;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import tools.jackson.jr.ob.JSON;

/** One HTML file that holds its own styles, scripts and data. Parts appear in the order in which they are added. */
public final class Page {
    private static final String ECHARTS = "/META-INF/resources/webjars/echarts/5.3.1/dist/echarts.min.js";

    private final String title;
    private final StringBuilder body = new StringBuilder();
    private final List<Object> charts = new ArrayList<>();

    public Page(String title) {
        this.title = title;
        element("h1", "", title);
    }

    public Page heading(String text) {
        return element("h2", "", text);
    }

    Page subheading(String text) {
        return element("h3", "", text);
    }

    public Page paragraph(String text) {
        return element("p", "", text);
    }

    /** Adds a paragraph that stands out, coloured as good or as a warning. */
    public Page verdict(String text, boolean good) {
        return element("p", good ? " class=\"verdict\"" : " class=\"verdict warning\"", text);
    }

    /** Adds a bulleted list, unless it is empty. */
    public Page list(List<String> items) {
        if (!items.isEmpty()) {
            body.append("<ul>\n");
            items.forEach(item -> element("li", "", item));
            body.append("</ul>\n");
        }
        return this;
    }

    /** Adds a table; an empty header is left out. */
    public Page table(List<String> header, List<List<String>> rows) {
        body.append("<div class=\"table\"><table>\n");
        row("th", header);
        rows.forEach(row -> row("td", row));
        body.append("</table></div>\n");
        return this;
    }

    /** Adds charts side by side, wrapping to the width of the window. */
    public Page charts(Chart... row) {
        return charts(List.of(row));
    }

    /** Adds charts side by side, wrapping to the width of the window. */
    public Page charts(List<? extends Chart> row) {
        if (row.isEmpty()) {
            return this;
        }
        body.append(row.size() > 2 && row.size() != 4 ? "<div class=\"charts many\">\n" : "<div class=\"charts\">\n");
        for (Chart chart : row) {
            body.append("<figure>");
            element("figcaption", "", chart.title());
            body.append("<div class=\"chart\" role=\"img\" aria-label=\"" + escaped(chart.title())
                    + "\"></div></figure>\n");
            charts.add(sorted(chart.data()));
        }
        body.append("</div>\n");
        return this;
    }

    /** Writes the page as UTF-8, and leaves the stream open. */
    public void writeTo(OutputStream out) throws IOException {
        // With no "<" in it, the data cannot end its script element.
        String data = JSON.std.asString(charts).replace("<", "\\u003c");
        String html = """
                <!DOCTYPE html>
                <html lang="en">
                <head>
                <meta charset="utf-8">
                <meta name="viewport" content="width=device-width, initial-scale=1">
                <meta http-equiv="Content-Security-Policy"
                      content="default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'">
                <title>%s</title>
                <style>%s</style>
                </head>
                <body>
                <main>
                %s</main>
                <script id="charts" type="application/json">%s</script>
                <script>%s</script>
                <script>%s</script>
                </body>
                </html>
                """.formatted(
                        escaped(title), resource("page.css"), body, data, resource(ECHARTS), resource("charts.js"));
        out.write(html.getBytes(StandardCharsets.UTF_8));
    }

    private void row(String tag, List<String> cells) {
        if (!cells.isEmpty()) {
            body.append("<tr>");
            cells.forEach(cell -> element(tag, "", cell));
            body.append("</tr>\n");
        }
    }

    private Page element(String tag, String attributes, String text) {
        body.append("<" + tag + attributes + ">" + escaped(text) + "</" + tag + ">\n");
        return this;
    }

    private static String escaped(String text) {
        return text.replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\"", "&quot;");
    }

    /** A copy with the keys of its maps in order, so that the same page is the same bytes. */
    private static Object sorted(Object data) {
        if (data instanceof Map<?, ?> map) {
            Map<String, Object> copy = new TreeMap<>();
            map.forEach((key, value) -> copy.put(key.toString(), sorted(value)));
            return copy;
        }
        return data instanceof List<?> list ? list.stream().map(Page::sorted).toList() : data;
    }

    private static String resource(String name) throws IOException {
        try (InputStream in = Objects.requireNonNull(Page.class.getResourceAsStream(name), name)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        }
    }
}
