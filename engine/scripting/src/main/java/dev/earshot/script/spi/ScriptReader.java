package dev.earshot.script.spi;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.earshot.common.internal.TextFiles;
import dev.earshot.game.spi.GameFiles;
import dev.earshot.game.spi.ScriptNames;
import dev.earshot.script.typescript.Translation;
import dev.earshot.script.typescript.Translator;
import java.io.IOException;
import java.net.URLDecoder;
import java.util.Base64;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads scripts: TypeScript is translated, and JavaScript's source map is found. Any thread. */
public final class ScriptReader {
    private static final String MAP_KEYWORD = "sourceMappingURL=";
    private static final Pattern MAP_COMMENT = Pattern.compile("//[#@] " + MAP_KEYWORD + "(.+)\\s*+(?://.*\\s*+)*+");

    private @Nullable Translator translator;

    /** A {@link ScriptFault} is a whole report; any other failure is that of {@link GameFiles#read}. */
    public Script read(GameFiles files, String name) throws IOException {
        String text = TextFiles.decode(files.read(name));
        if (ScriptNames.isTypeScript(name)) {
            return translate(name, text);
        }
        int keyword = text.lastIndexOf(MAP_KEYWORD);
        if (keyword < 4) {
            return Script.plain(name, text);
        }
        Matcher comment = MAP_COMMENT.matcher(text).region(keyword - 4, text.length());
        if (!comment.matches()) {
            return Script.plain(name, text);
        }
        String url = comment.group(1).strip();
        if (!ScriptNames.isInstalled(name) && !url.startsWith("data:")) {
            readText(files, fileAt(url, name)); // now, as it must fit the script even if both are rebuilt
        }
        return new Script(name, text, text, () -> mapAt(url, files, name));
    }

    public Script translate(String name, String text) throws ScriptFault {
        Translation translation = translator().translate(name, text);
        return new Script(name, text, translation.code(), () -> SourceMap.ofTranslation(translation.sourceMap(), name));
    }

    private synchronized Translator translator() {
        if (translator == null) {
            translator = new Translator();
        }
        return translator;
    }

    /** Null if the file cannot be read. */
    public static @Nullable String readText(GameFiles files, String name) {
        try {
            return files.has(name) ? TextFiles.decode(files.read(name)) : null;
        } catch (IOException unreadable) {
            return null;
        }
    }

    private static @Nullable SourceMap mapAt(String url, GameFiles files, String script) {
        if (!url.startsWith("data:")) {
            String name = fileAt(url, script);
            String text = readText(files, name);
            return text == null ? null : SourceMap.parse(text, name);
        }
        try {
            String data = url.substring(url.indexOf(',') + 1);
            return SourceMap.parse(
                    url.contains(";base64,") ? new String(Base64.getDecoder().decode(data), UTF_8) : unescape(data),
                    script);
        } catch (IllegalArgumentException malformed) {
            return null;
        }
    }

    /** "" if the address names no file. */
    private static String fileAt(String url, String script) {
        try {
            return ScriptNames.beside(script, unescape(url));
        } catch (IllegalArgumentException malformed) {
            return "";
        }
    }

    private static String unescape(String url) {
        return URLDecoder.decode(url.replace("+", "%2B"), UTF_8);
    }
}
