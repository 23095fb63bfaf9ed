package dev.earshot.entity;

/**
 * A Java component whose state goes into snapshots. Any other comes back as its translator makes it.
 *
 * <p>The state crosses as a signal's payload does, so it is usually a record of numbers, strings, lists, maps, other
 * records, and entities or components that are in the same snapshot.
 */
public interface Saveable<S> {
    Class<S> stateType();

    /** Must not change the game, or return null. */
    S saveState();

    /** Called once all the snapshot's entities exist, before any sends {@code spawned}. If it throws, none is restored. */
    void loadState(S state);
}
