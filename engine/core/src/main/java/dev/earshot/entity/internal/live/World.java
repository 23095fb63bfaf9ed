package dev.earshot.entity.internal.live;

import dev.earshot.bus.Bus;
import dev.earshot.bus.internal.DeferredSend;
import dev.earshot.bus.internal.Dispatcher;
import dev.earshot.bus.internal.Router;
import dev.earshot.bus.internal.facade.HostBoundary;
import dev.earshot.bus.internal.facade.JavaBus;
import dev.earshot.bus.internal.lifetime.Lifetimes;
import dev.earshot.bus.internal.time.Schedule;
import dev.earshot.bus.internal.time.Turns;
import dev.earshot.bus.spi.HostVerb;
import dev.earshot.common.internal.Text;
import dev.earshot.entity.Entities;
import dev.earshot.entity.Entity;
import dev.earshot.entity.SpawnOptions;
import dev.earshot.entity.TemplateLibrary;
import dev.earshot.entity.Translators;
import dev.earshot.entity.internal.template.DefaultTemplateLibrary;
import dev.earshot.entity.internal.template.LoadedTemplate;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The implementation of {@link Entities}, with what a game and its scripts need beyond that. */
public final class World implements Entities {
    private final Turns turns;
    private final HostBoundary host;
    private final Lifetimes lifetimes;
    private final Dispatcher dispatcher;
    private final Schedule schedule;
    private final DefaultTemplateLibrary library;
    private final Translators translators;
    private final EntityIndex entityIndex = new EntityIndex();
    private final UpdatePass updates;
    private final EntityLifecycle lifecycle;

    private final boolean inGame;
    private @Nullable ScriptedComponents scripts;
    private @Nullable Consumer<LiveEntity> watcher;
    private long lastIdBeforeFrame;

    private World(Router router, DefaultTemplateLibrary library, Translators translators, boolean inGame) {
        turns = router;
        host = router.host();
        lifetimes = router;
        dispatcher = router.dispatcher();
        schedule = router.schedule();
        this.library = library;
        this.translators = Objects.requireNonNull(translators, "translators");
        this.inGame = inGame;
        updates = new UpdatePass(entityIndex, router.failures(), router.tracers());
        lifecycle = new EntityLifecycle(
                this, entityIndex, updates, lifetimes, router.channels(), dispatcher, router.limits());
    }

    public static World standalone(Bus bus, TemplateLibrary library, Translators translators) {
        Router router = ((JavaBus) bus).router();
        router.thread().check();
        return new World(router, (DefaultTemplateLibrary) library, translators, false);
    }

    public static World ofGame(Router router) {
        return new World(router, new DefaultTemplateLibrary(router.limits()), new Translators(), true);
    }

    @Override
    public DefaultTemplateLibrary library() {
        return library;
    }

    @Override
    public Translators translators() {
        return translators;
    }

    @Nullable
    ScriptedComponents scripts() {
        return scripts;
    }

    public void setScripts(@Nullable ScriptedComponents scripts) {
        this.scripts = scripts;
    }

    /** {@code watcher} is called with each entity just before it sends {@code spawned} and {@code destroyed}. */
    public void setWatcher(@Nullable Consumer<LiveEntity> watcher) {
        this.watcher = watcher;
    }

    void notifyWatcher(LiveEntity entity) {
        if (watcher != null) {
            watcher.accept(entity);
        }
    }

    @Override
    public Entity spawn(String template, SpawnOptions options) {
        Object owner = options.owner().orElse(null);
        turns.thread().check();
        if (host.isListening()) {
            List<@Nullable Object> values = new ArrayList<>(List.of(template));
            options.overrides()
                    .forEach((component, params) ->
                            params.forEach((name, value) -> Collections.addAll(values, component, name, value)));
            host.called(HostVerb.SPAWN, owner, values.toArray());
        }
        return inTurn(() -> spawn(library.get(template), options.overrides(), owner));
    }

    /** Runs a host's call as a turn, and returns its result or rethrows its exception. */
    public <T> T inTurn(Supplier<T> work) {
        return turns.call(work);
    }

    /** Inside a turn. */
    public LiveEntity spawn(
            LoadedTemplate template, Map<String, ? extends Map<String, ?>> overrides, @Nullable Object owner) {
        if (template.isAbstract()) {
            throw new IllegalArgumentException("the template " + Text.quote(template.name())
                    + " is abstract; allowed: a template that is not, such as one with this as its parent");
        }
        return lifecycle.spawn(template, EntityAssembler.applyOverrides(template, overrides), owner);
    }

    /** Inside a turn. */
    public void restore(Consumer<Restoration> work) {
        lifecycle.restore(work);
    }

    /** These living entities, and those that they or their components own at any depth, in spawn order. */
    public List<Entity> withOwned(Collection<LiveEntity> chosen) {
        Set<Object> owners = Collections.newSetFromMap(new IdentityHashMap<>());
        owners.addAll(chosen);
        List<Entity> found = new ArrayList<>();
        for (Entity each : entityIndex.all()) { // an owner is older than what it owns
            var entity = (LiveEntity) each;
            if (owners.contains(entity) || owners.contains(entity.owner())) {
                found.add(entity);
                owners.add(entity);
                for (int i = 0; i < entity.size(); i++) {
                    owners.add(entity.componentAt(i));
                }
            }
        }
        return found;
    }

    /** The posts and timers that have yet to fire: those of {@code sender}, and of its components if it has any. */
    public List<DeferredSend> scheduledBy(Object sender) {
        List<DeferredSend> found = dispatcher.scheduledBy(sender);
        if (sender instanceof LiveEntity entity) {
            for (int i = 0; i < entity.size(); i++) {
                found.addAll(dispatcher.scheduledBy(entity.componentAt(i)));
            }
        }
        return found;
    }

    /** The senders of pending posts that have since been disconnected for good, as a destroyed entity has. */
    public List<Object> retiredPosters() {
        return schedule.posts().stream()
                .map(post -> Objects.requireNonNull(post.holder()))
                .filter(lifetimes::isRetired)
                .toList();
    }

    public Lifetimes lifetimes() {
        return lifetimes;
    }

    @Override
    public void destroy(Entity entity) {
        if (!(entity instanceof LiveEntity own) || own.world != this) {
            throw new IllegalArgumentException(entity + " was not spawned here");
        }
        turns.thread().check();
        host.called(HostVerb.DESTROY, own);
        turns.turn(() -> lifecycle.destroy(own));
    }

    @Override
    public List<Entity> all() {
        turns.thread().check();
        return entityIndex.all();
    }

    @Override
    public List<Entity> with(String component) {
        turns.thread().check();
        return entityIndex.with(component);
    }

    @Override
    public Optional<Entity> find(long id) {
        turns.thread().check();
        return Optional.ofNullable(entityIndex.find(id));
    }

    @Override
    public void update(double dt) {
        if (inGame) {
            throw new IllegalStateException("a game updates its entities itself, in each frame; call step() instead");
        }
        turns.requireIdle("update()");
        beginFrame();
        turns.turn(() -> updateFrame(dt));
    }

    /** What is spawned from now on is first updated in the next frame. */
    public void beginFrame() {
        lastIdBeforeFrame = lifecycle.lastId();
    }

    /** Inside a turn. */
    public void updateFrame(double dt) {
        updates.run(lastIdBeforeFrame, dt, () -> {
            Object first = updates.next();
            if (first != null) {
                Objects.requireNonNull(scripts).update(first, dt);
            }
        });
    }

    public UpdatePass updates() {
        return updates;
    }

    public boolean anyUpdates() {
        return !updates.isEmpty();
    }

    /** Destroys every entity without sending {@code destroyed}, for a restart or the game's end. Ids are not reset. */
    public void clear() {
        lifecycle.discard(entityIndex.all().stream().map(LiveEntity.class::cast).toList());
    }
}
