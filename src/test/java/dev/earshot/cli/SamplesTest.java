package dev.earshot.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class SamplesTest {
    private static final Path SAMPLES = Outcome.ROOT.resolve("samples");

    static List<Path> samples() throws IOException {
        try (var paths = Files.walk(SAMPLES, 2)) {
            return paths.filter(SamplesTest::isSample)
                    .map(SAMPLES::relativize)
                    .sorted()
                    .toList();
        }
    }

    private static boolean isSample(Path path) {
        boolean game = path.toString().endsWith(".js") || Files.exists(path.resolve("main.js"));
        return (game && path.getParent().equals(SAMPLES))
                || (path.toString().endsWith(".java") && path.getParent().endsWith("java"));
    }

    @ParameterizedTest
    @MethodSource("samples")
    void printsWhatItsCommentsSay(Path sample) throws Exception {
        Example.check(SAMPLES.resolve(sample));
    }
}
