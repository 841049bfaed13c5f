package dev.ridgeline.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tools.jackson.jr.ob.JSON;

/**
 * What headless Chromium shows of a page.
 *
 * @param text the page's text, with the labels of its charts
 * @param tooltips the text of each chart's tooltips, one for the first point of each series
 */
public record Browser(int charts, String text, String tooltips) {
    private static final String BEFORE = """
            <script>
            const errors = [];
            addEventListener('error', event => errors.push(event.message));
            addEventListener('securitypolicyviolation', event => errors.push('fetched ' + event.blockedURI));
            </script>
            """;

    private static final String AFTER = """
            <script>
            addEventListener('load', () => {
              const text = document.querySelector('main').textContent;
              const boxes = [...document.querySelectorAll('.chart')];
              let tooltips = '';
              boxes.forEach(box => {
                const chart = echarts.getInstanceByDom(box);
                const series = chart ? chart.getOption().series : [];
                if (!box.querySelector('svg path') || !series.some(one => one.data.length)) {
                  errors.push('nothing is drawn in: ' + box.ariaLabel);
                } else if (/NaN|undefined|Infinity/.test(box.querySelector('svg').outerHTML)) {
                  errors.push('a figure is missing in: ' + box.ariaLabel);
                }
                series.forEach((one, seriesIndex) => {
                  chart.dispatchAction({type: 'showTip', seriesIndex, dataIndex: 0});
                  tooltips += (box.querySelector('.tooltip')?.textContent ?? '') + '\\n';
                });
              });
              document.body.dataset.seen = encodeURIComponent(JSON.stringify({errors, charts: boxes.length, text, tooltips}));
            });
            </script>
            """;

    /**
     * Loads a page, and asserts that no script failed and that every chart is drawn. Without Chromium the test is
     * skipped, unless CI is set. Working files go beside the page, which should be in a temporary directory.
     */
    public static Browser open(Path page) throws IOException, InterruptedException {
        Path work = Files.createTempDirectory(page.toAbsolutePath().getParent(), "browser");
        Path probed = work.resolve("page.html");
        Files.writeString(probed, Files.readString(page).replace("</head>", BEFORE + "</head>") + AFTER);
        List<String> command = new ArrayList<>(List.of(
                chromium().toString(),
                "--headless",
                "--disable-gpu",
                "--disable-quic",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--user-data-dir=" + work.resolve("profile")));
        if (System.getProperty("user.name").equals("root")) {
            command.add("--no-sandbox");
        }
        command.addAll(List.of("--dump-dom", probed.toUri().toString()));
        Process process = new ProcessBuilder(command)
                .redirectOutput(work.resolve("dom").toFile())
                .redirectError(work.resolve("log").toFile())
                .start();
        try {
            assertThat(process.waitFor(3, TimeUnit.MINUTES))
                    .as("Chromium ended")
                    .isTrue();
        } finally {
            process.destroyForcibly();
        }
        Matcher found = Pattern.compile("<body data-seen=\"([^\"]*)\"").matcher(Files.readString(work.resolve("dom")));
        assertThat(found.find()).as(Files.readString(work.resolve("log"))).isTrue();
        Map<String, Object> seen = JSON.std.mapFrom(URLDecoder.decode(found.group(1), StandardCharsets.UTF_8));
        assertThat((List<?>) seen.get("errors")).isEmpty();
        return new Browser((Integer) seen.get("charts"), (String) seen.get("text"), (String) seen.get("tooltips"));
    }

    private static Path chromium() {
        Optional<Path> found = Pattern.compile(File.pathSeparator)
                .splitAsStream(System.getenv("PATH"))
                .flatMap(folder -> Stream.of("chromium", "chromium-browser", "google-chrome")
                        .map(name -> Path.of(folder, name)))
                .filter(Files::isExecutable)
                .findFirst();
        assumeTrue(found.isPresent() || System.getenv("CI") != null, "Chromium is not on the PATH");
        return found.orElseThrow(() -> new AssertionError("Chromium is not on the PATH"));
    }
}
