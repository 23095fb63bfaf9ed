package dev.earshot.script;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.earshot.common.internal.Text;
import dev.earshot.game.LoadException;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.graalvm.polyglot.Engine;

/** Opens an engine to Chrome DevTools. GraalJS listens on loopback only, at a random path. */
public final class Debugger {
    private static final Pattern ANNOUNCEMENT = Pattern.compile("listening on ws://(\\S+)");
    private static final String FOLDER = "/(debugger)/";
    private static final String PAUSE = """
            // Your scripts are loaded, and none has run. Find them under (game), set breakpoints, and resume.
            debugger;
            """;

    private final int port;
    private final boolean waits;
    private final Consumer<String> onListening;
    private final AtomicBoolean loaded = new AtomicBoolean();

    /**
     * @param port 0 for any free one
     * @param waits whether the first load waits for DevTools, and then pauses before the game's first statement
     * @param onListening gets the host, port and path
     */
    public Debugger(int port, boolean waits, Consumer<String> onListening) {
        this.port = port;
        this.waits = waits;
        this.onListening = onListening;
    }

    void attachTo(Engine.Builder engine) {
        requireFreePort();
        engine.option("inspect", String.valueOf(port))
                .option("inspect.Suspend", "false")
                .option("inspect.WaitAttached", String.valueOf(waits))
                .err(new Announcements());
    }

    /** On a busy port, GraalJS prints a stack trace and never returns. */
    private void requireFreePort() {
        try {
            new ServerSocket(port, 1, InetAddress.getLoopbackAddress()).close();
        } catch (IOException e) {
            throw new LoadException("the debugger cannot listen on port " + port + ": " + e.getMessage()
                    + "; --inspect=PORT chooses another, and --inspect=0 any free one");
        }
    }

    /** The module to load for {@code main}. An earlier import runs when all are parsed, so that is the one to pause in. */
    String entryTo(String main, ModuleFiles modules) {
        if (!waits || loaded.getAndSet(true)) {
            return main;
        }
        modules.add(FOLDER + "paused.js", PAUSE);
        modules.add(FOLDER + "entry.js", "import \"./paused.js\";\nimport " + Text.quote(main) + ";\n");
        return FOLDER + "entry.js";
    }

    /** The engine's error stream is the only place where it tells its address. */
    private final class Announcements extends OutputStream {
        private final ByteArrayOutputStream line = new ByteArrayOutputStream();

        @Override
        public synchronized void write(int octet) {
            if (octet != '\n') {
                line.write(octet);
                return;
            }
            Matcher address = ANNOUNCEMENT.matcher(line.toString(UTF_8));
            line.reset();
            if (address.find()) {
                onListening.accept(address.group(1));
            }
        }
    }
}
