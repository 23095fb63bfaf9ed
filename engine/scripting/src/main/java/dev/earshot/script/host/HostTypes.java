package dev.earshot.script.host;

import static dev.earshot.script.spi.TypeScriptText.block;
import static dev.earshot.script.spi.TypeScriptText.key;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.earshot.bus.Signal;
import dev.earshot.common.internal.FileErrors;
import dev.earshot.game.spi.Declarations;
import dev.earshot.game.spi.LifecycleListener;
import dev.earshot.script.HostEnvironment;
import dev.earshot.script.spi.TypeFiles;
import dev.earshot.script.values.ToScript;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Type;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Keeps the types for script authors current: those of the game, of Earshot, and of what the host gives. */
public final class HostTypes implements LifecycleListener {
    private final Path folder;
    private final HostEnvironment host;
    private final List<Signal<?>> signals;
    private final JavaTypeText types;

    public HostTypes(Path folder, HostEnvironment host, List<Signal<?>> signals) {
        this.folder = folder;
        this.host = host;
        this.signals = signals;
        types = new JavaTypeText(host.classes());
    }

    @Override
    public void loaded(Supplier<Declarations> declarations) {
        Declarations game = declarations.get();
        try (InputStream api = HostTypes.class.getResourceAsStream("/dev/earshot/script/earshot.d.ts")) {
            String apiText = new String(Objects.requireNonNull(api).readAllBytes(), UTF_8);
            new TypeFiles(folder).write(game, Map.of("earshot-host.d.ts", text(game), "earshot.d.ts", apiText));
        } catch (IOException notWritten) {
            host.errorOutput().accept("warning: " + FileErrors.reasonOf(notWritten));
        }
    }

    private String text(Declarations game) {
        List<Class<?>> classes = host.classes().all();
        Stream<String> objects = host.exposed().entrySet().stream()
                .map(named -> key(named.getKey()) + ": " + objectType(named.getValue()));
        Stream<String> methods = signals.stream()
                .filter(signal -> game.signals().stream()
                        .noneMatch(declared -> declared.name().equals(signal.name()) && declared.args() != null))
                .map(signal ->
                        key(signal.name()) + "(" + parametersOf(signal.whole().type()) + "): any");
        return "export {};\n\ndeclare module \"earshot\" {\n  namespace Java {\n"
                + classes.stream().map(this::instanceType).collect(joining()).indent(2)
                + "  }\n"
                + block("Host", Stream.concat(objects, classes.stream().map(this::classType)))
                + block("Signals", methods)
                + "}\n";
    }

    private String instanceType(Class<?> type) {
        JavaMembers members = JavaMembers.of(type);
        Stream<String> iterator = Iterable.class.isAssignableFrom(type)
                ? Stream.of("[Symbol.iterator](): Iterator<any>")
                : Stream.empty();
        return block(
                type.getSimpleName(),
                Stream.of(types.fieldsOf(members), types.methodsOf(members, true), iterator)
                        .flatMap(lines -> lines));
    }

    private String classType(Class<?> type) {
        String instance = JavaTypeText.nameOf(type);
        String constructors = host.classes().allowedConstructorsOf(type).stream()
                .map(each -> "new (" + types.parameters(each.types(), true) + "): " + instance)
                .collect(joining("; "));
        return key(type.getSimpleName()) + ": "
                + (constructors.isEmpty() ? "abstract new () => " + instance : "{ " + constructors + " }");
    }

    private String objectType(Object object) {
        Class<?> type = object.getClass();
        if (ToScript.isPrimitive(object) || host.classes().all().contains(type)) {
            return types.of(type, true);
        }
        String methods = types.methodsOf(JavaMembers.of(type), false).collect(joining("; ", "{ ", " }"));
        return host.classes().typesOf(type).isEmpty() ? methods : types.of(type, true) + " & " + methods;
    }

    /** A record's components are the arguments. */
    private String parametersOf(Class<?> payload) {
        if (!payload.isRecord()) {
            return types.parameters(payload == Void.class ? List.of() : List.<Type>of(payload), false);
        }
        return types.parameters(
                Stream.of(payload.getRecordComponents())
                        .map(each -> each.getGenericType())
                        .toList(),
                false);
    }
}
