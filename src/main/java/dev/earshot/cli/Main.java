package dev.earshot.cli;

import dev.earshot.common.internal.Spelling;
import dev.earshot.common.internal.Text;
import dev.earshot.script.ScriptRuntime;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintWriter;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** Parses the command line, runs the command, and turns whatever escapes it into a message and an exit status. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        var terminal = new Terminal(
                new FileOutputStream(FileDescriptor.out), new FileOutputStream(FileDescriptor.err), System::exit);
        Thread.setDefaultUncaughtExceptionHandler(new LastResort(terminal));
        System.exit(run(terminal, args));
    }

    static int run(Terminal terminal, String... args) {
        List<Subcommand> commands = Subcommand.neededBy(args);
        boolean runsScripts = commands.size() == 1 && commands.get(0).runsScripts();
        // GraalJS takes as long to find its parts as picocli takes to read the call, so they do it side by side.
        var preloading = new Thread(runsScripts ? ScriptRuntime::preload : null, "preload");
        preloading.setDaemon(true);
        preloading.start();
        var line = new CommandLine(new EarshotCommand());
        for (Subcommand command : commands) {
            line.addSubcommand(command.create(terminal));
        }
        EarshotCommand.offerVersion(line);
        return line.setExecutionStrategy(parsed -> {
                    join(preloading);
                    return new CommandLine.RunLast().execute(parsed);
                })
                .setExpandAtFiles(false)
                .setOverwrittenOptionsAllowed(true)
                .setOut(terminal.out())
                .setErr(terminal.err())
                .setParameterExceptionHandler((wrong, words) -> wrongCall(terminal, wrong))
                .setExecutionExceptionHandler((thrown, command, parsed) -> crashed(terminal, thrown))
                .execute(args);
    }

    /** Two threads that set up the same classes in different orders can wait for each other for ever. */
    private static void join(Thread preloading) {
        try {
            preloading.join();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private static int wrongCall(Terminal terminal, ParameterException wrong) {
        CommandLine command = wrong.getCommandLine();
        String fault = wrong instanceof UnmatchedArgumentException unmatched
                ? describe(unmatched)
                : Text.oneLine(String.valueOf(wrong.getMessage()));
        // A URL in the wrong place may hold a password.
        terminal.note(fault.replaceAll("://.*@", "://...@"));
        terminal.err().println("See `" + command.getCommandSpec().qualifiedName() + " --help`.");
        return ExitStatus.NOT_RUN;
    }

    private static String describe(UnmatchedArgumentException unmatched) {
        var spec = unmatched.getCommandLine().getCommandSpec();
        String word = unmatched.getUnmatched().get(0);
        String meant = AttachedValue.meantBy(word, unmatched.getCommandLine().getParseResult());
        if (meant != null) {
            return Text.quote(word) + " is neither an option nor GAME; did you mean " + Text.oneLine(meant) + "?";
        }
        if (word.startsWith("-")) {
            String option = word.replaceFirst("=.*", "");
            return "unknown option " + Text.quote(option)
                    + Spelling.hint(option, spec.optionsMap().keySet());
        }
        var commands = spec.subcommands().keySet();
        return commands.isEmpty()
                ? "one argument too many: " + Text.quote(word)
                : "unknown command " + Text.quote(word) + Spelling.hint(word, commands) + "; allowed: "
                        + Text.quoteAll(commands);
    }

    private static int crashed(Terminal terminal, Throwable thrown) {
        for (Throwable cause = thrown; cause != null; cause = cause.getCause()) {
            // GraalJS passes the error on as an exception of its own, of which only the text tells.
            if (cause instanceof OutOfMemoryError
                    || String.valueOf(cause.getMessage()).contains("Java heap space")) {
                terminal.note(
                        "memory ran out; allowed: " + (Runtime.getRuntime().maxMemory() >> 20)
                                + " MiB (raise it with, say, EARSHOT_JAVA_OPTS=-Xmx8g)");
                return ExitStatus.FAILED;
            }
        }
        terminal.note("this is a fault in Earshot, not in the game:");
        PrintWriter err = terminal.err();
        thrown.printStackTrace(err);
        err.flush();
        return ExitStatus.FAILED;
    }

    /** Memory runs out in whichever thread asks next, and the game may still hold all of it when that thread dies. */
    private static final class LastResort implements Thread.UncaughtExceptionHandler {
        private final Terminal terminal;
        private final Runtime runtime = Runtime.getRuntime();

        /** Given up to make room for the message. */
        private final byte[][] reserve = {new byte[4 << 20]};

        LastResort(Terminal terminal) {
            this.terminal = terminal;
        }

        @Override
        public synchronized void uncaughtException(Thread thread, Throwable thrown) {
            try {
                reserve[0] = null;
                crashed(terminal, thrown);
            } finally {
                runtime.halt(ExitStatus.FAILED);
            }
        }
    }
}
