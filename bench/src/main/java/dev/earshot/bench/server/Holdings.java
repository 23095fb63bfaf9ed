package dev.earshot.bench.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What a Java process holds, as {@code jcmd} and Linux's {@code /proc} tell it. The heap is that after a full collection. */
record Holdings(double heapMebibytes, double residentMebibytes, long threads, long handles) {
    private static final Pattern HEAP_BYTES = Pattern.compile("(?m)^Total\\s+\\d+\\s+(\\d+)");
    private static final Pattern RESIDENT_KIBIBYTES = Pattern.compile("VmRSS:\\s+(\\d+)");

    static Holdings of(long pid) throws IOException {
        Path jcmd = Path.of(System.getProperty("java.home"), "bin", "jcmd");
        Process asking = new ProcessBuilder(jcmd.toString(), String.valueOf(pid), "GC.class_histogram")
                .redirectErrorStream(true)
                .start();
        String histogram = new String(asking.getInputStream().readAllBytes(), UTF_8);
        Path process = Path.of("/proc", String.valueOf(pid));
        return new Holdings(
                find(HEAP_BYTES, histogram) / (1 << 20),
                find(RESIDENT_KIBIBYTES, Files.readString(process.resolve("status"))) / (1 << 10),
                count(process.resolve("task")),
                count(process.resolve("fd")));
    }

    private static double find(Pattern figure, String text) throws IOException {
        Matcher found = figure.matcher(text);
        if (!found.find()) {
            throw new IOException("there is no " + figure + " in:\n" + text);
        }
        return Double.parseDouble(found.group(1));
    }

    private static long count(Path folder) throws IOException {
        try (var entries = Files.list(folder)) {
            return entries.count();
        }
    }
}
