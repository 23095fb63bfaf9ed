package dev.earshot.script.modules;

import dev.earshot.common.internal.Text;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** ES modules that stand for the files that are none: data and CommonJS. They hold names, as strings, and no content. */
final class GeneratedModules {
    static final String FOLDER = "/(generated)/";

    private static final String HEADER = "import * as loader from \"" + LoaderPort.MODULE + "\";\n";

    private final Map<String, String> pathByCode = new HashMap<>();
    private final Map<String, String> codeByPath = new HashMap<>();

    /** Returns the module's path. */
    String forData(String type, String file) {
        return add("export default loader.importData(" + Text.quoteAll(List.of(type, file)) + ");\n");
    }

    /** Returns the module's path. {@code specifier} is for the error if one of the names is missing. */
    String forCommonJs(String file, String specifier, Collection<String> exported) {
        List<String> names = exported.stream()
                .filter(name -> !name.equals("default"))
                .distinct()
                .toList();
        var code = new StringBuilder("const all = loader.importCommonJs(")
                .append(Text.quoteAll(List.of(file, specifier)))
                .append(", [" + Text.quoteAll(names) + "]);\nexport default all;\n");
        for (int i = 0; i < names.size(); i++) {
            String name = Text.quote(names.get(i));
            code.append("const v" + i + " = all[" + name + "];\nexport { v" + i + " as " + name + " };\n");
        }
        return add(code.toString());
    }

    private String add(String code) {
        String path = pathByCode.computeIfAbsent(code, unused -> FOLDER + codeByPath.size() + ".js");
        codeByPath.put(path, HEADER + code);
        return path;
    }

    @Nullable
    String codeAt(String path) {
        return codeByPath.get(path);
    }
}
