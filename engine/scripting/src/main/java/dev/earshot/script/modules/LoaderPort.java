package dev.earshot.script.modules;

import dev.earshot.common.internal.FileErrors;
import dev.earshot.common.internal.Text;
import dev.earshot.common.internal.TextFiles;
import dev.earshot.game.spi.GameFiles;
import dev.earshot.script.Realm;
import dev.earshot.script.errors.ScriptStack;
import dev.earshot.script.spi.Script;
import java.io.File;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.LongStream;
import org.graalvm.polyglot.HostAccess.Export;
import org.graalvm.polyglot.PolyglotException;
import org.graalvm.polyglot.Source;
import org.graalvm.polyglot.Value;
import org.jspecify.annotations.Nullable;

/**
 * The port of {@code modules/loader.js}, which runs CommonJS, makes data files into values, and maps the places in
 * stacks. A game that needs none of that never loads it.
 */
public final class LoaderPort {
    static final String MODULE = ModuleFiles.BUILT_IN + "modules/loader.js";

    private static final Source BOOT = Source.newBuilder(
                    "js", "export * from \"" + MODULE + "\";", "earshot-loader.mjs")
            .buildLiteral();

    private interface Reading<T> {
        T get() throws IOException;
    }

    private final Realm realm;
    private final GameFiles game;
    private final LoadedScripts scripts;
    private final Resolver resolver;
    private final Value exports;
    private final Map<String, Optional<Value>> parsed = new HashMap<>();
    private final Map<String, String> syntaxErrors = new HashMap<>();

    /** Built-in modules must be open to imports meanwhile. */
    LoaderPort(Realm realm, GameFiles game, LoadedScripts scripts, Resolver resolver) {
        this.realm = realm;
        this.game = game;
        this.scripts = scripts;
        this.resolver = resolver;
        exports = realm.context.eval(BOOT);
        call("connect", this);
    }

    Value call(String name, Object... arguments) {
        return exports.getMember(name).execute(arguments);
    }

    /** Runs a CommonJS file, and gives the names that it exports; none if it throws. */
    List<String> namesExportedBy(String name) {
        Value names = call("namesExportedBy", name);
        return LongStream.range(0, names.getArraySize())
                .mapToObj(i -> names.getArrayElement(i).asString())
                .toList();
    }

    /** As in Node, a file that is not declared to be an ES module is one only if it does not parse as CommonJS. */
    Optional<Value> parseAsCommonJs(String name) throws IOException {
        Optional<Value> known = parsed.get(name);
        if (known == null) {
            known = Optional.ofNullable(resolver.isDeclaredModule(name) ? null : parse(scripts.read(name)));
            parsed.put(name, known);
            scripts.noteCommonJs(name, known.isPresent());
        }
        return known;
    }

    private @Nullable Value parse(Script script) {
        String code = script.code().startsWith("#!") ? "//" + script.code().substring(2) : script.code();
        String map = realm.debugger == null ? "" : scripts.mapCommentOf(script);
        Source source = Source.newBuilder("js", new File(ModuleFiles.GAME + script.name()))
                .content(LoadedScripts.COMMON_JS_HEADER + code + "\n});" + map)
                .mimeType("application/javascript")
                .buildLiteral();
        try {
            return realm.context.parse(source);
        } catch (PolyglotException e) {
            if (!e.isSyntaxError()) {
                throw e;
            }
            syntaxErrors.put(
                    script.name(),
                    String.valueOf(e.getMessage()).lines().findFirst().orElse(""));
            return null;
        }
    }

    @Export
    public String resolve(String specifier, String from) {
        return orThrow(
                "cannot require " + Text.quote(specifier) + " from " + from,
                () -> specifier.startsWith(ModuleFiles.GAME)
                        ? resolver.file(ModuleFiles.inGame(specifier), from, Resolver.REQUIRE)
                        : resolver.resolve(specifier, from, Resolver.REQUIRE));
    }

    /** The function that runs a CommonJS file. */
    @Export
    public Value compile(String name) {
        return orThrow("cannot require " + name, () -> {
            Optional<Value> program = parseAsCommonJs(name);
            if (program.isEmpty()) {
                throw new IOException(
                        syntaxErrors.containsKey(name)
                                ? "it is not CommonJS (" + ScriptStack.withoutFolder(syntaxErrors.get(name)) + ")"
                                : "it is an ES module, which only import can load");
            }
            realm.modules.offerProcessTo(name);
            realm.modules.mapStacksFor(scripts.read(name));
            return program.get().execute();
        });
    }

    /** Line ends become {@code \n}, as in a template literal, so that a game runs alike however it was checked out. */
    @Export
    public String text(String name) {
        return TextFiles.decode(bytesOf(name)).replace("\r\n", "\n").replace('\r', '\n');
    }

    @Export
    public int size(String name) {
        return bytesOf(name).length;
    }

    @Export
    public void copyBytes(String name, Value buffer) {
        ByteBuffer bytes = ByteBuffer.wrap(bytesOf(name));
        while (bytes.remaining() >= Long.BYTES) {
            buffer.writeBufferLong(ByteOrder.BIG_ENDIAN, bytes.position(), bytes.getLong());
        }
        while (bytes.hasRemaining()) {
            buffer.writeBufferByte(bytes.position(), bytes.get());
        }
    }

    @Export
    public String mapFrames(String frames) {
        return ScriptStack.withAuthorsPlaces(frames, scripts);
    }

    private byte[] bytesOf(String name) {
        return orThrow("cannot read " + name, () -> game.read(name));
    }

    private <T> T orThrow(String what, Reading<T> work) {
        return realm.forScript(() -> {
            try {
                return work.get();
            } catch (IOException e) {
                throw new IllegalStateException(what + ": " + FileErrors.reasonOf(e), e);
            }
        });
    }
}
