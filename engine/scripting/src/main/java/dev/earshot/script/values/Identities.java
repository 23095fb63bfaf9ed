package dev.earshot.script.values;

import dev.earshot.bus.internal.failure.DisplayNames;
import dev.earshot.common.internal.WeakIdentityMap;
import dev.earshot.entity.internal.live.LiveEntity;
import dev.earshot.game.internal.ExternalSender;
import dev.earshot.script.Realm;
import dev.earshot.script.host.Callbacks;
import dev.earshot.script.host.HostObjects;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import org.graalvm.polyglot.HostAccess.Export;
import org.graalvm.polyglot.Value;
import org.jspecify.annotations.Nullable;

/**
 * Preserves the identity of objects that pass between Java and scripts. A script's object has a {@link ScriptHandle}; a
 * Java object has an opaque handle, a real JavaScript object that gives no access to Java. Each object in the scripts
 * carries its {@link Identity}.
 */
public final class Identities {
    private static final class OpaqueHandle extends Identity {
        private final Object target;

        OpaqueHandle(Value value, Object target) {
            super(value);
            this.target = target;
        }

        @Override
        protected Object inJava() {
            return target;
        }
    }

    private final Realm realm;

    /** An opaque handle keeps its Java object alive, so it is held weakly here: it lasts while scripts hold it. */
    private final WeakIdentityMap<WeakReference<Identity>> opaqueHandles = new WeakIdentityMap<>();

    private final List<ScriptHandle> trackedHandles = new ArrayList<>();
    private int trackingDepth;

    public Identities(Realm realm) {
        this.realm = realm;
    }

    /** Whether scripts have been loaded on this engine before. */
    @Export
    public boolean sharesCode() {
        return realm.sharesCode;
    }

    @Export
    public Object newHandle(Value object) {
        var handle = new ScriptHandle(realm, object);
        if (trackingDepth > 0) {
            trackedHandles.add(handle);
        }
        return handle;
    }

    /** Records new handles until {@link #endTracking} is given the mark that this returns. Calls may nest. */
    public int beginTracking() {
        trackingDepth++;
        return trackedHandles.size();
    }

    /** Leaves out the handles of nested trackings that have ended. */
    public List<ScriptHandle> trackedSince(int mark) {
        return List.copyOf(trackedHandles.subList(mark, trackedHandles.size()));
    }

    public void endTracking(int mark) {
        trackingDepth--;
        trackedHandles.subList(mark, trackedHandles.size()).clear();
    }

    /** Makes {@code object}, which has no identity yet, stand for {@code target} for as long as anything holds it. */
    public void bind(Value object, Object target) {
        opaqueHandles.put(target, new WeakReference<>(standFor(object, target)));
    }

    /** As {@link #bind}, but only on the way to Java. */
    public Identity standFor(Value object, Object target) {
        var opaque = new OpaqueHandle(object, target);
        realm.call("setIdentity", object, opaque);
        return opaque;
    }

    /** See {@link HostObjects#warningOnWrite}. */
    @Export
    public @Nullable String warningOnWrite(Object identity, String property) {
        return HostObjects.warningOnWrite(inJava(identity), property);
    }

    /** The script's own object for a handle, or else an opaque handle. */
    public Value toScript(Object object) {
        ScriptHandle handle = object instanceof ScriptHandle own ? own : Callbacks.handleOf(object);
        if (handle != null && handle.realm == realm) {
            return handle.value;
        }
        if (object instanceof LiveEntity entity) {
            return realm.entities.toScript(entity);
        }
        WeakReference<Identity> known = opaqueHandles.get(object);
        Identity held = known == null ? null : known.get();
        Identity opaque = held == null ? realm.live.viewOf(object) : held;
        if (opaque != null) {
            return opaque.value;
        }
        Value made = object instanceof ExternalSender sender
                ? realm.players.make(sender)
                : realm.live.isExposed(object)
                        ? realm.live.wrap(object)
                        : realm.call("makeOpaqueHandle", DisplayNames.ofClass(object));
        bind(made, object);
        return made;
    }

    /** {@code object} must not be a primitive. */
    public Object toJava(Value object) {
        return inJava(realm.call("identityOf", object).asHostObject());
    }

    /** For an identity that a port was given. */
    public static Object inJava(Object identity) {
        return ((Identity) identity).inJava();
    }
}
