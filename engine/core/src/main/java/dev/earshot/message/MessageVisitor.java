package dev.earshot.message;

/** Reads or fills a {@link Message} part by part; see {@link Message#accept}. */
@FunctionalInterface
public interface MessageVisitor {
    /** Called for each leaf, range, choice and custom value, set or not. A map or a union comes here too, whole. */
    void leaf(Part part);

    /**
     * Called before the children of a composite, a list or an optional. Return false to skip them and the call of
     * {@link #leave}.
     */
    default boolean enter(Part part) {
        return true;
    }

    /** Called after the children. An absent optional and a list that is not set have none. */
    default void leave(Part part) {}

    /** Called once, after the whole tree. */
    default void finish() {}
}
