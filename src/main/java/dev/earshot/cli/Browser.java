package dev.earshot.cli;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.net.URI;
import java.util.List;

/** Opens a page in the user's browser: the program that {@code BROWSER} names, or else the system's choice. */
final class Browser {
    private Browser() {}

    /** Does not wait. {@code onFailure} may run later, on another thread. */
    static void open(URI page, Runnable onFailure) {
        try {
            Process opener = new ProcessBuilder(command(page.toString()))
                    .redirectOutput(Redirect.DISCARD)
                    .redirectError(Redirect.DISCARD)
                    .start();
            opener.getOutputStream().close();
            var unused = opener.onExit().thenAccept(ended -> {
                if (ended.exitValue() != 0) {
                    onFailure.run();
                }
            });
        } catch (IOException noSuchProgram) {
            onFailure.run();
        }
    }

    private static List<String> command(String page) {
        String chosen = System.getenv().getOrDefault("BROWSER", "");
        String system = System.getProperty("os.name", "");
        if (!chosen.isBlank()) {
            return List.of(chosen, page);
        }
        if (system.startsWith("Windows")) {
            return List.of("rundll32", "url.dll,FileProtocolHandler", page);
        }
        return List.of(system.startsWith("Mac") ? "open" : "xdg-open", page);
    }
}
