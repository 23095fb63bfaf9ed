package dev.earshot.bench.report;

import com.sun.management.OperatingSystemMXBean;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;

/** The hardware and the JDK that figures are taken on. */
public final class Machine {
    private Machine() {}

    public static String describe() {
        long memory =
                ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class).getTotalMemorySize();
        return "%s, %d cores, %d GiB, %s, %s"
                .formatted(
                        processor(),
                        Runtime.getRuntime().availableProcessors(),
                        Math.round(memory / (double) (1 << 30)),
                        System.getProperty("os.name"),
                        System.getProperty("java.vm.vendor") + " JDK " + Runtime.version());
    }

    private static String processor() {
        String fallback =
                Objects.requireNonNullElse(System.getenv("PROCESSOR_IDENTIFIER"), System.getProperty("os.arch"));
        try {
            return Files.readAllLines(Path.of("/proc/cpuinfo")).stream()
                    .filter(line -> line.startsWith("model name"))
                    .map(line -> line.replaceAll("^[^:]*:|\\((R|TM)\\)| Processor", "")
                            .strip())
                    .findFirst()
                    .orElse(fallback);
        } catch (IOException notLinux) {
            return fallback;
        }
    }
}
