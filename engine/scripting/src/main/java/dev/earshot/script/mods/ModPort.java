package dev.earshot.script.mods;

import dev.earshot.bus.Handle;
import dev.earshot.bus.internal.Tracers;
import dev.earshot.entity.Entity;
import dev.earshot.game.mods.InstalledMod;
import dev.earshot.game.mods.ModSet;
import dev.earshot.script.Realm;
import dev.earshot.script.errors.ScriptStack;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.graalvm.polyglot.HostAccess.Export;
import org.graalvm.polyglot.SourceSection;
import org.graalvm.polyglot.Value;
import org.jspecify.annotations.Nullable;

/**
 * Knows whose code is running, and gives each mod what its code makes. Owners go by number: {@link #GAME}, and above it
 * the mods in load order.
 *
 * <p>The owner of the innermost call is in a buffer, which the scripts' loop writes (see {@code running.js}) and the
 * watchdog's thread reads. While a receiver of the game's runs inside a mod's call, the buffer has minus that mod's number.
 */
public final class ModPort {
    /** Outside any call that Earshot made, as while loading. Only the stack can tell then. */
    private static final int UNKNOWN = 0;

    public static final int GAME = 1;

    private final Realm realm;
    private final Tracers tracers;
    private final ModSet set;
    private final List<InstalledMod> mods;
    private final Map<InstalledMod, Integer> numbers = new HashMap<>();
    private final List<Belongings> belongings = new ArrayList<>();
    private final ByteBuffer running = ByteBuffer.allocate(Integer.BYTES).order(ByteOrder.nativeOrder());

    public ModPort(Realm realm, ModSet set, Tracers tracers) {
        this.realm = realm;
        this.set = set;
        this.tracers = tracers;
        mods = set.running();
        for (InstalledMod mod : mods) {
            numbers.put(mod, GAME + 1 + belongings.size());
            belongings.add(new Belongings());
        }
    }

    public boolean any() {
        return !mods.isEmpty();
    }

    /** Null for a game with no mods, whose sends then do without it. */
    @Export
    public @Nullable ByteBuffer buffer() {
        return any() ? running : null;
    }

    public @Nullable String idOf(int owner) {
        return owner > GAME ? mods.get(owner - GAME - 1).id() : null;
    }

    public boolean isOff(int owner) {
        return owner > GAME && !mods.get(owner - GAME - 1).runs();
    }

    /** Any thread. The mod whose call is the innermost one, else {@link #GAME}. */
    public int innermost() {
        return Math.max(GAME, running.getInt(0));
    }

    /** Any thread. The innermost mod that has a call under way, else {@link #GAME}. */
    public int enclosing() {
        return Math.max(GAME, Math.abs(running.getInt(0)));
    }

    /** Whose code is running. */
    public int current() {
        return any() && running.getInt(0) == UNKNOWN
                ? ownerIn(ScriptStack.parse(realm.call("stackHere").asString()))
                : innermost();
    }

    /**
     * Who gets the subscription or timer that is being made for {@code function}: a mod that is running, or else one
     * that wrote it.
     */
    @Export
    public int ownerFor(Value function) {
        int owner = current();
        return owner > GAME ? owner : ownerOf(function.getSourceLocation());
    }

    /** Who is blamed for a failure with this stack. */
    public int blamedFor(ScriptStack stack) {
        return innermost() > GAME ? innermost() : ownerIn(stack);
    }

    public int ownerOf(@Nullable SourceSection code) {
        String path = code == null ? null : code.getSource().getPath();
        return path == null ? GAME : ownerOfFile(ScriptStack.nameOf(path));
    }

    private int ownerIn(ScriptStack stack) {
        return stack.filesOfThisCall().stream()
                .map(this::ownerOfFile)
                .filter(owner -> owner > GAME)
                .findFirst()
                .orElse(GAME);
    }

    private int ownerOfFile(String file) {
        InstalledMod mod = set.holding(file);
        return mod == null ? GAME : numbers.getOrDefault(mod, GAME);
    }

    /** Begins a call of {@code owner}'s. Returns what {@link #leave} is to be given after it. */
    public int enter(int owner) {
        int outer = running.getInt(0);
        running.putInt(0, owner == GAME && Math.abs(outer) > GAME ? -Math.abs(outer) : owner);
        return outer;
    }

    public void leave(int outer) {
        running.putInt(0, outer);
    }

    /** Runs scripts that no send calls, such as those after an {@code await}. Profiles call them {@code what}. */
    public void resume(int owner, String what, Runnable scripts) {
        int outer = enter(owner);
        try {
            tracers.resuming(what, idOf(owner));
            scripts.run();
        } finally {
            leave(outer);
            tracers.resuming(null, null);
        }
    }

    public <H extends Handle> H give(int owner, H handle) {
        if (isOff(owner)) {
            handle.cancel();
        } else if (owner > GAME) {
            belongings.get(owner - GAME - 1).add(handle);
        }
        return handle;
    }

    public void give(int owner, Entity entity) {
        if (isOff(owner)) {
            realm.game.entities().destroy(entity);
        } else if (owner > GAME) {
            belongings.get(owner - GAME - 1).add(entity);
        }
    }

    /** Inside a turn. Ends all that the mod has made, and that the mods which need it have. */
    public void switchOff(String id, @Nullable String place, String because, String details) {
        mods.stream().filter(mod -> mod.id().equals(id)).forEach(mod -> set.switchOff(mod, place, because, details));
        List<Entity> entities = new ArrayList<>();
        for (int i = 0; i < mods.size(); i++) {
            if (!mods.get(i).runs()) {
                belongings.get(i).cancelHandles();
                entities.addAll(belongings.get(i).takeEntities());
            }
        }
        set.reportTo(realm.failures);
        entities.forEach(realm.game.entities()::destroy);
    }
}
