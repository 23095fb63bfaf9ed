package dev.earshot.script.typescript;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.earshot.script.spi.ScriptFault;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TranslatorTest {
    private static final String TEXT = "let é: number = 1;";
    private static final String CODE = "let é = 1;\n";

    @TempDir
    Path caches;

    private Translator here(Map<String, String> environment) {
        return new Translator(
                TranslationCache.ofUser(environment), System.getProperty("os.name"), System.getProperty("os.arch"));
    }

    private Translator here() {
        return here(Map.of("XDG_CACHE_HOME", caches.toString()));
    }

    /** Can only give what is in the cache. */
    private Translator elsewhere() {
        return new Translator(
                TranslationCache.ofUser(Map.of("XDG_CACHE_HOME", caches.toString())), "FreeBSD", "riscv64");
    }

    private List<Path> entries() throws IOException {
        try (var files = Files.walk(caches)) {
            return files.filter(file -> file.toString().endsWith(".js")).toList();
        }
    }

    @Test
    void aKnownTextNeedsNoTransformerWhateverItsName() throws IOException {
        Translation first = here().translate("a.ts", TEXT);
        assertThat(first.code()).isEqualTo(CODE);
        assertThat(elsewhere().translate("b.ts", TEXT)).isEqualTo(first);
    }

    @Test
    void aPlatformWithoutATransformerIsToldSoPlainly() {
        assertThatThrownBy(() -> elsewhere().translate("a.ts", TEXT))
                .isInstanceOf(ScriptFault.class)
                .hasMessageStartingWith("a.ts: TypeScript cannot be run here: it needs Linux, macOS or Windows")
                .hasMessageContaining("this is FreeBSD on riscv64")
                .hasMessageContaining("tsc --sourceMap");
    }

    @Test
    void aLibraryThatDoesNotLoadIsReportedPlainly() {
        String other = System.getProperty("os.arch").equals("aarch64") ? "amd64" : "aarch64";
        var foreign = new Translator(new TranslationCache(caches), System.getProperty("os.name"), other);
        assertThatThrownBy(() -> foreign.translate("a.ts", TEXT))
                .hasMessageStartingWith("a.ts: TypeScript cannot be run here: its transformer does not load");
    }

    @Test
    void aChangedFileIsTranslatedAgain() throws IOException {
        Translator translator = here();
        translator.translate("a.ts", "let a: 1;");
        assertThat(translator.translate("a.ts", TEXT).code()).isEqualTo(CODE);
    }

    @Test
    void anEntryThatIsCutShortIsMadeAgainAndAnOldOneIsRemoved() throws IOException {
        here().translate("a.ts", TEXT);
        Path entry = entries().get(0);
        String whole = Files.readString(entry);
        Files.writeString(entry, whole.substring(0, whole.indexOf("= 1")));
        Files.setLastModifiedTime(Files.writeString(entry.resolveSibling("old.js"), ""), FileTime.fromMillis(0));
        assertThat(here().translate("a.ts", TEXT).code()).isEqualTo(CODE);
        assertThat(entries()).containsExactly(entry);
    }

    @Test
    void aCacheThatIsOffOrCannotBeWrittenIsDoneWithout() throws IOException {
        Path file = Files.writeString(caches.resolve("a file"), "");
        assertThat(here(Map.of("XDG_CACHE_HOME", file.toString()))
                        .translate("a.ts", TEXT)
                        .code())
                .isEqualTo(CODE);
        var off = Map.of("XDG_CACHE_HOME", caches.toString(), "EARSHOT_CACHE", "off");
        assertThat(here(off).translate("a.ts", TEXT).code()).isEqualTo(CODE);
        assertThat(entries()).isEmpty();
    }

    @Test
    void deepNestingDoesNotEndTheProcess() throws IOException {
        String nested = "[".repeat(3000) + "]".repeat(3000);
        assertThat(here().translate("a.ts", nested).code().replaceAll("\\s", ""))
                .isEqualTo(nested + ";");
    }
}
