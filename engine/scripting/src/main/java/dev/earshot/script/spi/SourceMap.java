package dev.earshot.script.spi;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.earshot.game.spi.ScriptNames;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Leads from places in generated code to the author's files, by a source map of version 3. */
final class SourceMap {
    private static final String DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

    /** As in {@code webpack://my-game/}. Of a {@code file:} URL, the absolute path is left. */
    private static final Pattern SCHEME = Pattern.compile("^file://|^[a-z][\\w+.-]*://[^/]*/");

    /** From a column of the generated line on. All count from 0; {@code source} is negative for code with no origin. */
    private record Segment(int from, int source, int line, int column) {}

    private final JsonObject json;
    private final List<String> sources = new ArrayList<>();
    private final List<List<Segment>> lines = new ArrayList<>();

    private SourceMap(JsonObject json, String name) {
        this.json = json;
        String root = textOr(json.get("sourceRoot"), "").replaceFirst("(?<=[^/])$", "/");
        for (JsonElement source : json.getAsJsonArray("sources")) {
            String path = SCHEME.matcher(root + textOr(source, "?")).replaceFirst("");
            sources.add(ScriptNames.beside(name, path));
        }
        int[] sums = new int[4];
        for (String line : json.get("mappings").getAsString().split(";", -1)) {
            lines.add(segmentsOf(line, sums));
        }
    }

    /** {@code name} is that of the map's own file. Null if the text is no source map: a script runs as well without. */
    static @Nullable SourceMap parse(String text, String name) {
        try {
            return new SourceMap(JsonParser.parseString(text).getAsJsonObject(), name);
        } catch (RuntimeException malformed) {
            return null;
        }
    }

    /** The transformer's map, which does not know the name of its one source. */
    static SourceMap ofTranslation(String text, String name) {
        JsonObject json = JsonParser.parseString(text).getAsJsonObject();
        var sources = new JsonArray();
        sources.add(name.substring(name.lastIndexOf('/') + 1));
        json.add("sources", sources);
        return new SourceMap(json, name);
    }

    private static String textOr(@Nullable JsonElement value, String otherwise) {
        return value == null || value.isJsonNull() ? otherwise : value.getAsString();
    }

    /** Each number is a difference from the one before it, in base 64 with its sign in the lowest bit. */
    private List<Segment> segmentsOf(String line, int[] sums) {
        var segments = new ArrayList<Segment>();
        sums[0] = 0;
        for (String segment : line.split(",", -1)) {
            int field = 0;
            int value = 0;
            int shift = 0;
            for (int i = 0; i < segment.length() && field < sums.length; i++) {
                int digit = DIGITS.indexOf(segment.charAt(i));
                value |= (digit & 31) << shift;
                shift += 5;
                if ((digit & 32) == 0) {
                    sums[field++] += (value & 1) == 0 ? value >>> 1 : -(value >>> 1);
                    value = 0;
                    shift = 0;
                }
            }
            if (field > 0) {
                boolean known = field == sums.length && sums[1] < sources.size();
                segments.add(new Segment(sums[0], known ? sums[1] : -1, sums[2], sums[3]));
            }
        }
        return segments;
    }

    Optional<Place> find(int line, int column) {
        Segment found = null;
        for (Segment segment : line >= 1 && line <= lines.size() ? lines.get(line - 1) : List.<Segment>of()) {
            if (segment.source >= 0 && (found == null || segment.from < column)) {
                found = segment;
            }
        }
        return Optional.ofNullable(found).map(at -> new Place(sources.get(at.source), at.line + 1, at.column + 1));
    }

    /** A comment that holds this map and the text of its sources, as a debugger cannot fetch a game's files. */
    String asComment(Function<String, @Nullable String> textOfSource) {
        JsonObject whole = json.deepCopy();
        if (!whole.has("sourcesContent")) {
            var texts = new JsonArray();
            sources.forEach(source -> texts.add(textOfSource.apply(source)));
            whole.add("sourcesContent", texts);
        }
        return "//# sourceMappingURL=data:application/json;charset=utf-8;base64,"
                + Base64.getEncoder().encodeToString(whole.toString().getBytes(UTF_8));
    }
}
