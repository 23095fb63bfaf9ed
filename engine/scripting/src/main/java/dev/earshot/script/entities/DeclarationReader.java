package dev.earshot.script.entities;

import dev.earshot.bus.internal.Channel;
import dev.earshot.entity.ComponentType;
import dev.earshot.entity.TemplateLibrary;
import dev.earshot.game.spi.BuiltInSignals;
import dev.earshot.game.spi.Declarations;
import dev.earshot.game.spi.Declarations.DeclaredComponent;
import dev.earshot.game.spi.Declarations.DeclaredComponent.Kind;
import dev.earshot.game.spi.Declarations.DeclaredSignal;
import dev.earshot.message.MessageType;
import dev.earshot.protocol.internal.DeclaredArgs;
import dev.earshot.script.Realm;
import dev.earshot.script.modules.ModuleFiles;
import dev.earshot.script.sends.DeclaredAnswer;
import java.io.File;
import java.util.Comparator;
import java.util.Optional;
import org.graalvm.polyglot.Value;

/** Gathers what a loaded game has declared. */
final class DeclarationReader {
    private final Realm realm;
    private final ComponentPort components;
    private final ClassExports exports;

    DeclarationReader(Realm realm, ComponentPort components) {
        this.realm = realm;
        this.components = components;
        exports = new ClassExports(realm.modules.scripts);
    }

    Declarations read() {
        TemplateLibrary library = realm.game.entities().library();
        return new Declarations(
                realm.channels.isStrict(),
                realm.channels.declared().stream()
                        .filter(channel -> !BuiltInSignals.NAMES.contains(channel.name()))
                        .sorted(Comparator.comparing(Channel::name))
                        .map(this::signal)
                        .toList(),
                realm.game.componentNames().stream()
                        .sorted()
                        .map(name -> component(library.componentType(name).orElseThrow()))
                        .toList(),
                library.templates(),
                realm.environment.exposed().keySet().stream().sorted().toList());
    }

    private DeclaredSignal signal(Channel channel) {
        return new DeclaredSignal(
                channel.name(),
                channel.argumentCheck() instanceof DeclaredArgs args ? args.fields() : null,
                channel.answerCheck() instanceof DeclaredAnswer answer ? answer.type() : null,
                realm.game.monitor().goesToClients(channel.name()),
                realm.game.monitor().comesFromClients(channel.name()));
    }

    private DeclaredComponent component(ComponentType type) {
        String name = type.name();
        Optional<Value> scriptClass = components.classOf(name);
        return new DeclaredComponent(
                name,
                scriptClass.map(DeclarationReader::kindOf).orElse(Kind.OWN),
                type.params(),
                components.nullWhenAbsent(name),
                realm.game.network().outbox().definitions().components().stream()
                        .filter(replicated -> replicated.name().equals(name))
                        .findFirst()
                        .map(MessageType::type)
                        .orElse(null),
                scriptClass.flatMap(exports::of).orElse(null));
    }

    private static Kind kindOf(Value scriptClass) {
        if (scriptClass.isNull()) {
            return Kind.CLIENTS_ONLY;
        }
        return Optional.ofNullable(scriptClass.getSourceLocation())
                        .map(section -> section.getSource().getPath())
                        .filter(path -> path.replace(File.separatorChar, '/').startsWith(ModuleFiles.BUILT_IN))
                        .isPresent()
                ? Kind.BUILT_IN
                : Kind.OWN;
    }
}
