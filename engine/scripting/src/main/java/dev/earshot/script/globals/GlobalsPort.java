package dev.earshot.script.globals;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.earshot.script.Realm;
import dev.earshot.script.errors.ScriptStack;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Base64;
import java.util.Objects;
import org.graalvm.polyglot.HostAccess.Export;
import org.graalvm.polyglot.Source;
import org.graalvm.polyglot.Value;
import org.jspecify.annotations.Nullable;

/** The port that loads the rarely used globals at their first use, and does the work of a few. */
public final class GlobalsPort {
    private static final String RESOURCES = "/dev/earshot/script/";

    private final Realm realm;

    public GlobalsPort(Realm realm) {
        this.realm = realm;
    }

    /** Runs a module of our JavaScript half, and returns its exports. It can import nothing, as the rest is sealed. */
    @Export
    public Value load(String path) {
        return evaluate(read("js/" + path), "earshot-" + path.replace('/', '-') + ".mjs");
    }

    /** A file of an npm package that the build unpacked, as a function of {@code exports, require, module}. */
    @Export
    public Value library(String path) {
        return evaluate("(function (exports, require, module) {" + libraryText(path) + "\n})", path);
    }

    @Export
    public String libraryText(String path) {
        return read("lib/" + path);
    }

    private Value evaluate(String text, String name) {
        return realm.context.eval(Source.newBuilder("js", text, name).buildLiteral());
    }

    private static String read(String path) {
        try (InputStream in = GlobalsPort.class.getResourceAsStream(RESOURCES + path)) {
            return new String(Objects.requireNonNull(in, path).readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** A message with the game's lines in an error's {@code stack}, as a failure is shown. */
    @Export
    public String withStack(String message, String stack) {
        return ScriptStack.parse(stack).report(message).toString();
    }

    /** Each character stands for a byte. Null if one is too large for that. */
    @Export
    public @Nullable String toBase64(String bytes) {
        return bytes.chars().anyMatch(c -> c > 0xff)
                ? null
                : Base64.getEncoder().encodeToString(bytes.getBytes(ISO_8859_1));
    }

    /** Null if it is not Base64. As in a browser, white space is skipped and padding may be left out. */
    @Export
    public @Nullable String fromBase64(String text) {
        try {
            return new String(Base64.getDecoder().decode(text.replaceAll("[\\t\\n\\f\\r ]", "")), ISO_8859_1);
        } catch (IllegalArgumentException notBase64) {
            return null;
        }
    }
}
