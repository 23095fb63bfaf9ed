package dev.earshot.script.spi;

import static dev.earshot.script.spi.TypeScriptText.block;
import static dev.earshot.script.spi.TypeScriptText.key;
import static dev.earshot.script.spi.TypeScriptText.literal;
import static dev.earshot.script.spi.TypeScriptText.oneOf;

import dev.earshot.game.Player;
import dev.earshot.game.spi.Declarations;
import dev.earshot.game.spi.Declarations.DeclaredComponent;
import dev.earshot.game.spi.Declarations.DeclaredComponent.Kind;
import dev.earshot.game.spi.Declarations.DeclaredSignal;
import dev.earshot.game.spi.Declarations.ExportedClass;
import dev.earshot.game.spi.ScriptNames;
import dev.earshot.message.Type;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Writes a game's declarations as additions to the interfaces of {@code earshot.d.ts} or {@code client.d.ts}. */
final class GameTypes {
    /** How a file that may be replaced begins. Files of every version must keep it. */
    static final String MARK = "// Written by `earshot types`";

    private final Declarations game;

    GameTypes(Declarations game) {
        this.game = game;
    }

    String forScripts() {
        List<String> toClients = signalNames(DeclaredSignal::toClients).toList();
        List<String> fromClients = Stream.concat(
                        Stream.of(Player.KEY.name(), Player.POINTER.name()), signalNames(DeclaredSignal::fromClients))
                .toList();
        return file(
                declared("toClients: " + oneOf(toClients), "fromClients: " + oneOf(fromClients)),
                signals(signal -> true),
                block(
                        "DeclaredComponents",
                        game.components().stream()
                                .filter(component -> component.kind() == Kind.OWN)
                                .map(component -> key(component.name()) + ": " + instanceOf(component))),
                block(
                        "Params",
                        game.components().stream()
                                .map(component -> key(component.name()) + ": "
                                        + TypeScriptText.object(component.params(), component.nullWhenAbsent()))),
                block(
                        "Templates",
                        game.templates().stream()
                                .filter(template -> !template.isAbstract())
                                .map(template -> key(template.name()) + ": " + oneOf(template.components()))),
                block("DeclaredHost", game.host().stream().map(name -> key(name) + ": any")));
    }

    /** Has only what crosses the network, since the server hands out all that is in {@code client/}. */
    String forClients() {
        return file(
                declared(),
                signals(signal -> signal.toClients() || signal.fromClients()),
                block(
                        "DeclaredComponents",
                        game.components().stream()
                                .filter(component -> component.kind() != Kind.BUILT_IN)
                                .flatMap(component -> Stream.ofNullable(component.replicated())
                                        .map(fields -> key(component.name()) + ": " + TypeScriptText.of(fields)))));
    }

    private Stream<String> signalNames(Predicate<DeclaredSignal> chosen) {
        return game.signals().stream().filter(chosen).map(DeclaredSignal::name);
    }

    private String declared(String... more) {
        Stream<String> both = game.strict() ? Stream.of("complete: true", "strict: true") : Stream.of("complete: true");
        return block("Declared", Stream.concat(both, Stream.of(more)));
    }

    private String signals(Predicate<DeclaredSignal> chosen) {
        return block(
                "DeclaredSignals extends BuiltInSignals",
                game.signals().stream().filter(chosen).map(GameTypes::method));
    }

    private static String method(DeclaredSignal signal) {
        var args = signal.args();
        Type answer = signal.answer();
        return key(signal.name()) + "(" + (args == null ? "...args: any[]" : TypeScriptText.parameters(args)) + "): "
                + (answer == null ? "void" : TypeScriptText.of(answer));
    }

    private static String instanceOf(DeclaredComponent component) {
        ExportedClass exported = component.exported();
        if (exported == null) {
            return "any";
        }
        String module = literal("./" + ScriptNames.asJavaScript(exported.file()));
        return "InstanceType<(typeof import(" + module + "))[" + literal(exported.name()) + "]>";
    }

    private static String file(String... blocks) {
        return MARK + " from what the game declares. Changes to this file are lost.\n\n"
                + "export {};\n\ndeclare module \"earshot\" {\n" + String.join("\n", blocks) + "}\n";
    }
}
