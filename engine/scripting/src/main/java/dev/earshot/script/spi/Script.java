package dev.earshot.script.spi;

import java.util.Arrays;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A file of a game as JavaScript, and the way back from that to what the author wrote. Any thread. */
public final class Script {
    private static final Pattern LINE_END = Pattern.compile("\r\n?|\n");

    private final String name;
    private final String text;
    private final String code;
    private final boolean mapped;
    private @Nullable Supplier<@Nullable SourceMap> unreadMap;
    private @Nullable SourceMap map;
    private int @Nullable [] lineStarts;

    /** {@code map} is called when a place is first asked for, which in most runs is never. */
    Script(String name, String text, String code, @Nullable Supplier<@Nullable SourceMap> map) {
        this.name = name;
        this.text = text;
        this.code = code;
        mapped = map != null;
        unreadMap = map;
    }

    /** A script that is taken as it is written. */
    public static Script plain(String name, String text) {
        return new Script(name, text, text, null);
    }

    public String name() {
        return name;
    }

    /** What the file holds. */
    public String text() {
        return text;
    }

    /** The JavaScript. */
    public String code() {
        return code;
    }

    /** Whether places in the code may differ from the author's. */
    public boolean isMapped() {
        return mapped;
    }

    /** The author's place for one in the code. */
    public Place placeOf(int line, int column) {
        return map().flatMap(found -> found.find(line, column)).orElse(new Place(name, line, column));
    }

    /** The author's place for an index into the code. */
    public synchronized Place placeOf(int index) {
        if (lineStarts == null) {
            lineStarts = IntStream.concat(
                            IntStream.of(0), LINE_END.matcher(code).results().mapToInt(MatchResult::end))
                    .toArray();
        }
        int found = Arrays.binarySearch(lineStarts, index);
        int line = found >= 0 ? found : -found - 2;
        return placeOf(line + 1, index - lineStarts[line] + 1);
    }

    /** What to add to the code for a debugger. {@code otherFiles} gives the text of a source that the map lacks. */
    public String mapComment(Function<String, @Nullable String> otherFiles) {
        return map().map(found -> "\n" + found.asComment(file -> file.equals(name) ? text : otherFiles.apply(file)))
                .orElse("");
    }

    private synchronized Optional<SourceMap> map() {
        if (unreadMap != null) {
            map = unreadMap.get();
            unreadMap = null;
        }
        return Optional.ofNullable(map);
    }
}
