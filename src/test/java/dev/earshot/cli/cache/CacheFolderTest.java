package dev.earshot.cli.cache;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@DisabledOnOs(OS.WINDOWS)
class CacheFolderTest {
    private static final Instant NOW = Instant.parse("2026-01-31T00:00:00Z");

    @TempDir
    Path cache;

    @TempDir
    Path jdk;

    @Test
    void keepsTheArchivesLastUsedAndEveryRuntimeUsedThisWeek() throws IOException {
        used("a", "1", 0);
        used("a", "12", 1);
        used("a", "123", 2);
        used("b", "1", 3);
        used("c", "1", 8);
        var folder = new CacheFolder(cache);
        Files.writeString(folder.newScratch().resolve("left by a maker that was killed"), "");

        folder.tidy(NOW);

        assertThat(cache.toFile().list())
                .containsExactlyInAnyOrder(
                        "classes-a-1",
                        "classes-a-1.used",
                        "classes-a-12",
                        "classes-a-12.used",
                        "classes-a-123.used",
                        "classes-b-1.used",
                        "runtime-a",
                        "runtime-b");
        assertThat(jdk.resolve("cacerts")).exists();
    }

    private void used(String runtime, String build, int daysAgo) throws IOException {
        Path archive = Files.createFile(cache.resolve("classes-" + runtime + "-" + build));
        Files.setLastModifiedTime(
                Files.createFile(Path.of(archive + ".used")), FileTime.from(NOW.minus(Duration.ofDays(daysAgo))));
        Files.writeString(jdk.resolve("cacerts"), "");
        Files.createSymbolicLink(
                Files.createDirectories(cache.resolve("runtime-" + runtime)).resolve(build), jdk);
    }
}
