package dev.earshot.bench.startup;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.earshot.bench.harness.Bench;
import java.io.File;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** How the launcher starts this JDK, with or without its cache. {@code java} is the JVM and its options. */
public record Launch(boolean cached, List<String> java, Path jar) {
    private static final Duration PATIENCE = Duration.ofMinutes(5);
    private static final Pattern GRAAL_JS = Pattern.compile(
            "(polyglot|js-language|truffle-\\w+|regex|icu4j|xz|collections|word|nativeimage|jniutils)-.*");

    /** Watches the checkout's launcher, which builds Earshot if need be. Waits for the cache if it is to be used. */
    public static Launch find(boolean cached) throws IOException, InterruptedException {
        for (Instant end = Instant.now().plus(PATIENCE); Instant.now().isBefore(end); Thread.sleep(3000)) {
            // `new --help` starts no engine, and so takes little from the cache's maker.
            Process launcher = process(
                            cached, List.of(Bench.root().resolve("earshot").toString(), "new", "--help"))
                    .redirectOutput(Redirect.DISCARD)
                    .start();
            List<String> words = List.of();
            for (; launcher.isAlive() && !words.contains("-jar"); Thread.sleep(2)) {
                words = commandOf(launcher.info());
            }
            if (launcher.waitFor() != 0) {
                throw new IllegalStateException("the launcher failed");
            }
            int jar = words.indexOf("-jar");
            if (jar > 0 && cached == words.stream().anyMatch(word -> word.startsWith("-Dearshot.cache="))) {
                return new Launch(cached, words.subList(0, jar), Path.of(words.get(jar + 1)));
            }
        }
        throw new IllegalStateException("no start-up cache has appeared; its folder has a .log file that says why");
    }

    private static List<String> commandOf(ProcessHandle.Info process) {
        var words = new ArrayList<>(List.of(process.command().orElse("")));
        process.arguments().ifPresent(arguments -> words.addAll(List.of(arguments)));
        return words;
    }

    /** Through the distribution's launcher. */
    public List<String> earshot(String command, Path game) {
        return List.of(jar.resolveSibling("../bin/earshot").toString(), command, game.toString());
    }

    /** With the same JVM and options, but no launcher. An archive serves only a class path that begins as its own did. */
    List<String> bare(String script) throws IOException {
        var classPath = new ArrayList<String>();
        try (var jars = Files.list(jar.resolveSibling("."))) {
            jars.filter(each -> cached
                            ? each.endsWith(jar.getFileName())
                            : GRAAL_JS.matcher(each.getFileName().toString()).matches())
                    .forEach(each -> classPath.add(each.normalize().toString()));
        }
        classPath.add(Path.of(URI.create(BareContext.class
                        .getProtectionDomain()
                        .getCodeSource()
                        .getLocation()
                        .toString()))
                .toString());
        var command = new ArrayList<>(java);
        command.addAll(List.of("-cp", String.join(File.pathSeparator, classPath), BareContext.class.getName(), script));
        return command;
    }

    /** Nanoseconds from the start of the process to its end. It must print nothing but the line. */
    public long time(List<String> command, String expectedLine) throws IOException, InterruptedException {
        return time(command, expectedLine::equals);
    }

    /** For a command that prints more. {@code options} are for a launcher's JVM. */
    long time(List<String> command, Predicate<String> isRightOutput, String... options)
            throws IOException, InterruptedException {
        var builder = process(cached, command);
        builder.environment().put("EARSHOT_JAVA_OPTS", String.join(" ", options));
        long start = System.nanoTime();
        Process process = builder.start();
        String printed = new String(process.getInputStream().readAllBytes(), UTF_8);
        if (process.waitFor() != 0 || !isRightOutput.test(printed.strip())) {
            throw new IllegalStateException(command + " printed " + printed);
        }
        return System.nanoTime() - start;
    }

    private static ProcessBuilder process(boolean cached, List<String> command) {
        var process = new ProcessBuilder(command).redirectError(Redirect.DISCARD);
        process.environment().remove("EARSHOT_JAVA_OPTS");
        process.environment().put("EARSHOT_JAVA_HOME", System.getProperty("java.home"));
        process.environment().put("EARSHOT_CACHE", cached ? "" : "off");
        return process;
    }
}
