package dev.ridgeline.bench;

import java.nio.file.Path;

/** Where the benchmarks find the command and the peers; {@code bench/run} sets these. */
final class Places {
    /** The checkout. */
    static final Path ROOT = Path.of(System.getProperty("ridgeline.root", "."));

    /** The launcher. */
    static final Path RIDGELINE = ROOT.resolve("ridgeline");

    /** The folder with the peers' scripts, and a {@code python} that has their libraries. */
    static final Path PEERS = Path.of(System.getProperty("ridgeline.peers", "peers"));

    static final Path PYTHON = PEERS.resolve("python");

    private Places() {}

    /** One of this project's scripts for timing a peer. */
    static Path script(String name) {
        return ROOT.resolve("bench/peers").resolve(name);
    }
}
