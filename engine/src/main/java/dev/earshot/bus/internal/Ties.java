package dev.earshot.bus.internal;

import dev.earshot.common.internal.WeakIdentityMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds ties by the objects they name and by who made them, so that ending them costs what there is to end. */
final class Ties {
    static final @Nullable Holding[] NO_HOLDINGS = {};
    private static final Tie[] NONE = {};

    private final Table<Object, Holding> holdings = Table.byIdentity();
    private final Roster<Tie> madeByJava = new Roster<>(NONE);
    private final Roster<Tie> madeByScripts = new Roster<>(NONE);
    private final WeakIdentityMap<Boolean> retired = new WeakIdentityMap<>();

    /** The innermost open journal. */
    @Nullable
    Journal journal;

    /** A tie without an {@code origin} outlasts a clear. Null and repeated holders are passed over. */
    void keep(Tie tie, @Nullable Origin origin, @Nullable Object... holders) {
        @Nullable Holding[] joined = new Holding[holders.length];
        for (int i = 0; i < holders.length; i++) {
            Object holder = holders[i];
            joined[i] = holder == null ? null : join(holder, tie);
        }
        Roster<Tie> clearedWith = origin == null ? null : rosterOf(origin);
        if (clearedWith != null) {
            clearedWith.add(tie);
        }
        tie.keptIn(joined, clearedWith);
        if (journal != null) {
            journal.note(tie);
        }
    }

    private @Nullable Holding join(Object holder, Tie tie) {
        Holding holding = holdings.get(holder);
        if (holding == null) {
            holding = new Holding(holder);
            holdings.put(holder, holding);
        } else if (holding.items[holding.size - 1] == tie) {
            return null;
        }
        holding.add(tie);
        return holding;
    }

    List<Tie> heldBy(Object holder) {
        Holding holding = holdings.get(holder);
        return holding == null ? List.of() : holding.living();
    }

    List<Tie> madeBy(Origin origin) {
        return rosterOf(origin).living();
    }

    private Roster<Tie> rosterOf(Origin origin) {
        return origin == Origin.JAVA ? madeByJava : madeByScripts;
    }

    void retire(Object object) {
        if (object instanceof Retirable own) {
            own.retired = true;
        } else {
            retired.put(object, true);
        }
    }

    boolean isRetired(@Nullable Object object) {
        return object instanceof Retirable own ? own.retired : object != null && retired.get(object) != null;
    }

    /** The ties that name one object. Exists only while there are some. */
    final class Holding extends Roster<Tie> {
        final Object holder;

        private Holding(Object holder) {
            super(NONE);
            this.holder = holder;
        }

        @Override
        void oneEnded() {
            super.oneEnded();
            if (isEmpty()) {
                holdings.remove(holder, this);
            }
        }
    }
}
