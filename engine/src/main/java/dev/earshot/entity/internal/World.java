package dev.earshot.entity.internal;

import dev.earshot.bus.Bus;
import dev.earshot.bus.internal.JavaBus;
import dev.earshot.bus.internal.Router;
import dev.earshot.common.internal.Text;
import dev.earshot.entity.ComponentTranslator;
import dev.earshot.entity.Entities;
import dev.earshot.entity.Entity;
import dev.earshot.entity.SpawnOptions;
import dev.earshot.entity.TemplateLibrary;
import dev.earshot.entity.Translators;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The one {@link Entities}, with what a game and its scripts need beyond that. */
public final class World implements Entities {
    private final Router router;
    private final Library library;
    private final Translators translators;
    private final Census census = new Census();
    private final UpdatePass updates;
    private final Lifecycle lifecycle;

    private World(Router router, Library library, Translators translators) {
        this.router = router;
        this.library = library;
        this.translators = Objects.requireNonNull(translators, "translators");
        updates = new UpdatePass(router.failures(), census);
        lifecycle = new Lifecycle(this, router, census, updates);
    }

    public static World standalone(Bus bus, TemplateLibrary library, Translators translators) {
        return new World(((JavaBus) bus).router(), (Library) library, translators);
    }

    @Override
    public Library library() {
        return library;
    }

    @Override
    public Translators translators() {
        return translators;
    }

    @Nullable
    ComponentTranslator translatorOf(String component) {
        return translators.forComponent(component);
    }

    @Override
    public Entity spawn(String template, SpawnOptions options) {
        Object owner = options.owner().orElse(null);
        return Turns.call(router, () -> spawn(library.get(template), options.overrides(), owner));
    }

    /** Inside a turn. */
    public LiveEntity spawn(
            LoadedTemplate template, Map<String, ? extends Map<String, ?>> overrides, @Nullable Object owner) {
        if (template.isAbstract()) {
            throw new IllegalArgumentException("the template " + Text.quote(template.name())
                    + " is abstract; allowed: a template that is not, such as one with this as its parent");
        }
        return lifecycle.spawn(template, Assembler.override(template, overrides), owner);
    }

    @Override
    public void destroy(Entity entity) {
        if (!(entity instanceof LiveEntity own) || own.world != this) {
            throw new IllegalArgumentException(entity + " was not spawned here");
        }
        router.thread().check();
        router.turn(() -> lifecycle.destroy(own));
    }

    @Override
    public List<Entity> all() {
        router.thread().check();
        return census.all();
    }

    @Override
    public List<Entity> with(String component) {
        router.thread().check();
        return census.with(component);
    }

    @Override
    public Optional<Entity> find(long id) {
        router.thread().check();
        return Optional.ofNullable(census.find(id));
    }

    @Override
    public void update(double dt) {
        router.requireIdle("update()");
        router.turn(() -> updates.run(lifecycle.lastId(), dt, updates::next));
    }
}
