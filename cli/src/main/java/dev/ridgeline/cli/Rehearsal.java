package dev.ridgeline.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;

/**
 * Runs the common commands on a small table in the working folder, so that the launcher can archive the classes that they
 * load. A command that fails costs only a slower start.
 */
final class Rehearsal {
    private static final List<String> COMMANDS = List.of(
            // First, since a short job would keep the vector kernel from being loaded.
            "fit --function exp(x*y) --domain x=0:1 --domain y=0:1 -o surface.json",
            "fit runs.csv --effort quick -o table.json",
            "fit runs.csv --width 3 --steps 5 --json -o network.json",
            "fit runs.csv --width 3 --steps 5 --optimizer adam -o network.json",
            "fit --function exp(x) --domain x=0:1 -o curve.json",
            "predict table.json runs.csv --gradient -o predicted.csv",
            "predict network.json runs.csv",
            "score table.json runs.csv",
            "sample --domain x=0:1 -n 4",
            "inspect curve.json --json",
            "inspect network.json --report report.html",
            "export table.json -o table.c",
            "export table.json -o table.onnx",
            "fit --help");

    private static final int ROWS = 24;

    private Rehearsal() {}

    public static void main(String[] args) throws IOException {
        SplittableRandom random = new SplittableRandom(0);
        List<String> lines = new ArrayList<>(List.of("a,b,y"));
        for (int row = 0; row < ROWS; row++) {
            double a = random.nextDouble();
            double b = random.nextDouble();
            lines.add(a + "," + b + "," + (Math.exp(a * b) + random.nextDouble() / 100));
        }
        Files.write(Path.of("runs.csv"), lines, StandardOpenOption.CREATE_NEW);
        COMMANDS.forEach(command -> Main.run(command.split(" ", -1), System.in, System.out, System.err));
    }
}
