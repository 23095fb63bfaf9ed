package dev.earshot.entity.internal.live;

import dev.earshot.bus.Handle;
import dev.earshot.bus.internal.lifetime.Registration;
import dev.earshot.bus.internal.lifetime.Retirable;
import dev.earshot.bus.spi.ObjectView;
import dev.earshot.common.internal.Text;
import dev.earshot.entity.Entity;
import dev.earshot.entity.Messenger;
import dev.earshot.entity.internal.template.LoadedTemplate;
import dev.earshot.entity.internal.template.Params;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The implementation of {@link Entity}. */
public final class LiveEntity extends Retirable implements Entity {
    enum Stage {
        /** Its translators are running. */
        BUILDING,
        /** Built, but an enclosing spawn may yet fail. */
        UNANNOUNCED,
        LIVING,
        DEAD
    }

    /** A spawn's overrides of one component: the {@code names} that were given, and the params that came of them. */
    public record Overridden(String component, List<String> names, Params params) {}

    /**
     * The constructor of a {@code component} of the entity {@code id} spawned it, after {@code earlier} others of the same
     * template. The component is empty for an entity's translator.
     */
    public record Spawner(long id, String component, int earlier) {}

    final World world;
    Stage stage = Stage.BUILDING;
    /** It was destroyed while being built, which takes effect as soon as it has sent {@code spawned}. */
    boolean destroyPending;

    @Nullable
    Handle ownerRegistration;

    /** Dropped when it dies, so that no chain of dead entities is kept alive through them. */
    List<Overridden> overrides = List.of();

    @Nullable
    Spawner spawner;

    /** See {@link #retireWithIt}. */
    List<Object> alsoRetired = List.of();

    private @Nullable Object scriptObject;
    private final long id;
    private final LoadedTemplate template;
    private String[] names;
    private Object[] components;
    private int size;

    LiveEntity(World world, long id, LoadedTemplate template) {
        this.world = world;
        this.id = id;
        this.template = template;
        names = new String[template.components().size()];
        components = new Object[names.length];
    }

    public void add(String name, Object component) {
        if (size == names.length) {
            names = Arrays.copyOf(names, size * 2 + 1);
            components = Arrays.copyOf(components, names.length);
        }
        names[size] = name;
        components[size++] = component;
    }

    /** Disconnects {@code object} for good together with the components, though it is not one of them. */
    public void retireWithIt(Object object) {
        if (alsoRetired.isEmpty()) {
            alsoRetired = new ArrayList<>(1);
        }
        alsoRetired.add(object);
    }

    /** What the script binding keeps for this entity, once scripts have seen it. */
    public @Nullable Object scriptObject() {
        return scriptObject;
    }

    public void setScriptObject(Object inScripts) {
        this.scriptObject = inScripts;
    }

    public List<Overridden> overrides() {
        return overrides;
    }

    public @Nullable Spawner spawner() {
        return spawner;
    }

    public @Nullable Object owner() {
        return ownerRegistration instanceof Registration registration ? registration.holder() : null;
    }

    public int size() {
        return size;
    }

    public String nameAt(int index) {
        return names[index];
    }

    public Object componentAt(int index) {
        return components[index];
    }

    @Override
    public long id() {
        return id;
    }

    @Override
    public LoadedTemplate template() {
        return template;
    }

    @Override
    public boolean alive() {
        return stage != Stage.DEAD;
    }

    @Override
    public List<String> components() {
        return List.of(Arrays.copyOf(names, size));
    }

    @Override
    public @Nullable Object get(String name) {
        for (int i = 0; i < size; i++) {
            if (name.equals(names[i])) {
                return components[i];
            }
        }
        return null;
    }

    @Override
    public <T> @Nullable T get(String name, Class<T> type) {
        Object component = get(name);
        if (component != null && !type.isInstance(component)) {
            String found = component instanceof ObjectView
                    ? "ScriptObject, whose as(type) makes a copy"
                    : component.getClass().getName();
            throw new IllegalArgumentException("the component " + Text.quote(name) + " of " + this + " is a " + found
                    + "; asked for: a " + type.getName());
        }
        return type.cast(component);
    }

    @Override
    public <T> int visit(Class<T> type, Messenger<? super T> messenger) {
        int visited = 0;
        for (int i = 0; i < size; i++) {
            if (type.isInstance(components[i])) {
                visited++;
                messenger.visit(type.cast(components[i]));
            }
        }
        return visited;
    }

    /** As in {@code drone#12}. */
    @Override
    public String toString() {
        return template + "#" + id;
    }
}
