package dev.earshot.script.modules;

import dev.earshot.game.spi.ScriptNames;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * An import of a data file. GraalJS refuses every type but {@code "json"}, and that too unless the name ends in .json.
 * So before it sees a script, the type is moved into the specifier: {@code "(text)./map.csv"}.
 */
public record DataImport(String type, String specifier) {
    public static final List<String> TYPES = List.of("json", "text", "bytes");

    /** Spares nearly every script a closer look. */
    private static final Pattern LIKELY = Pattern.compile("with[\"'\\s:]*\\{");

    private static final Pattern ENDING = Pattern.compile("(\\.\\w+)[\"'`]\\s*$");

    private record Edit(int end, String replacement) {}

    /** Null unless {@link #mark} made this specifier. */
    public static @Nullable DataImport of(String marked) {
        for (String type : TYPES) {
            if (marked.startsWith("(" + type + ")")) {
                return new DataImport(type, marked.substring(type.length() + 2));
            }
        }
        return null;
    }

    /** Every line of the code keeps its number. */
    static String mark(String code) {
        if (!code.contains("with") || !LIKELY.matcher(code).find()) {
            return code;
        }
        Map<Integer, Edit> edits = new TreeMap<>();
        for (Import found : Import.allIn(code)) {
            Import.TypeAttribute attribute = found.attribute();
            if (attribute == null || !needsMark(attribute.type(), code.substring(found.start(), attribute.start()))) {
                continue;
            }
            String mark = "(" + attribute.type() + ")";
            String before = found.dynamic() ? "\"" + mark + "\"+(" : mark;
            String after = found.dynamic() ? ")" : "";
            int at = found.dynamic() ? found.start() : found.start() + 1;
            // Blanks, so that what follows keeps its column too.
            String blanks = code.substring(attribute.start(), attribute.end())
                    .replaceAll("[^\r\n]", " ")
                    .replaceFirst("^ {0," + (before.length() + after.length()) + "}", "");
            edits.put(at, new Edit(at, before));
            edits.put(attribute.start(), new Edit(attribute.end(), after + blanks));
        }
        var marked = new StringBuilder();
        int copied = 0;
        for (Map.Entry<Integer, Edit> edit : edits.entrySet()) {
            if (edit.getKey() >= copied) {
                marked.append(code, copied, edit.getKey()).append(edit.getValue().replacement);
                copied = edit.getValue().end;
            }
        }
        return marked.append(code, copied, code.length()).toString();
    }

    /** {@code specifier} is as it is written, and may be computed. */
    private static boolean needsMark(String type, String specifier) {
        if (!type.equals("json")) {
            return TYPES.contains(type);
        }
        Matcher ending = ENDING.matcher(specifier);
        return ending.find() && !ending.group(1).equals(".json") && !ScriptNames.isScript(ending.group(1));
    }
}
