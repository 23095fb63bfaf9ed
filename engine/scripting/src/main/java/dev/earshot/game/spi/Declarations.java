package dev.earshot.game.spi;

import dev.earshot.entity.Template;
import dev.earshot.message.CompositeType;
import dev.earshot.message.Type;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What a game has declared so far, in scripts or in Java. Each list is in the order of its names.
 *
 * @param signals without the built-in ones
 * @param host the names of the objects that the host exposes
 */
public record Declarations(
        boolean strict,
        List<DeclaredSignal> signals,
        List<DeclaredComponent> components,
        List<Template> templates,
        List<String> host) {

    /** Loads a game that has scripts, which must then be closed, not run. */
    public static Declarations ofLoading(ManagedGame game) {
        var found = new AtomicReference<Declarations>();
        game.addListener(new LifecycleListener() {
            @Override
            public void loaded(Supplier<Declarations> declarations) {
                found.set(declarations.get());
            }
        });
        game.loadWithoutStarting();
        return Objects.requireNonNull(found.get(), "this game has no scripts");
    }

    /** {@code args} and {@code answer} are null where the declaration leaves them open. */
    public record DeclaredSignal(
            String name,
            @Nullable List<CompositeType.Field> args,
            @Nullable Type answer,
            boolean toClients,
            boolean fromClients) {}

    /**
     * A component type.
     *
     * @param nullWhenAbsent the optional params that its constructor gets as null, if they have no value
     * @param replicated what clients get of it, if anything
     * @param exported where its class can be imported from, if anywhere
     */
    public record DeclaredComponent(
            String name,
            Kind kind,
            CompositeType params,
            Set<String> nullWhenAbsent,
            @Nullable Type replicated,
            @Nullable ExportedClass exported) {
        public enum Kind {
            BUILT_IN,
            OWN,
            CLIENTS_ONLY
        }
    }

    /** {@code file} is a name within the game's folder. */
    public record ExportedClass(String file, String name) {}
}
