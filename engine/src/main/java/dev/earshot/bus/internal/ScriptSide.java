package dev.earshot.bus.internal;

import dev.earshot.bus.Signal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the bus needs of a script engine. The bus decides who hears what; this side makes the calls. */
public interface ScriptSide {
    /** The payload of a script's send, opaque to the bus. */
    abstract class Arguments {
        /** Throws {@link IllegalArgumentException} if they do not fit. */
        public abstract @Nullable Object toPayload(Signal<?> signal);

        public abstract List<@Nullable Object> toList();

        /** Each as a Double, BigInteger, String, Boolean, null or {@link Opaque}. Runs none of the game's code. */
        public abstract List<@Nullable Object> primitives();
    }

    /** A script's value that has no likeness in Java. */
    enum Opaque {
        UNDEFINED,
        SYMBOL,
        OBJECT
    }

    /** A script's handler, opaque to the bus. */
    interface Handler {}

    /** Calls {@code first}, then each handler that {@link Delivery#next} gives. */
    void deliver(Delivery delivery, Handler first);

    /** A handler that stands for all of {@code handlers}: the script side calls them in turn without asking. */
    Handler copyRoute(List<Handler> handlers);

    /** Has each walk of a copied route go back to asking {@link Delivery#next}, after the present call. */
    void recallCopies();

    /**
     * Runs {@code work} with promise jobs held back until it is done, then {@code settle}, within one allowance of script
     * time. Throws {@link Halt} if that is passed.
     */
    void turn(Runnable work, Runnable settle);

    /** The file and line of the script that is running, if one is. */
    @Nullable
    String location();
}
