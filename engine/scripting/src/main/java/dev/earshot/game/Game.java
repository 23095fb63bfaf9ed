package dev.earshot.game;

import dev.earshot.bus.Bus;
import dev.earshot.bus.Signal;
import dev.earshot.entity.Entities;
import dev.earshot.entity.Entity;
import java.util.Collection;
import java.util.List;
import java.util.OptionalInt;

/**
 * A running game, and the sender that scripts know as {@code game}. Not for implementing.
 *
 * <p>It belongs to the first thread that uses it, which should have a 16 MiB stack if there are scripts. Other threads
 * may use only {@link #inbox()}; any other call from them throws {@link IllegalStateException}.
 */
public interface Game extends AutoCloseable {
    /** Sent once the scripts have loaded, and again after each restart. */
    Signal<Void> START = Signal.of("start");

    /** Sent in each unpaused frame, with its length in seconds of game time. */
    Signal<Double> UPDATE = Signal.of("update", Double.class);

    /** Sent for each player who joins, and after a restart for each who is present. */
    Signal<Player> PLAYER_JOINED = Signal.of("playerJoined", Player.class);

    /** Once this has been sent, the player is disconnected for good. */
    Signal<Player> PLAYER_LEFT = Signal.of("playerLeft", Player.class);

    /**
     * Sent between frames, when a server is about to close the game's room or {@code earshot run} is about to end, and
     * before {@link #kept} is stored. A host that stores it may send this itself.
     */
    Signal<Void> CLOSING = Signal.of("earshot:closing");

    /** The bus that Java and the scripts share. */
    Bus bus();

    /**
     * The entities that Java and the scripts share. Register component types and translators before {@link #start}, which
     * loads the game's templates. A restart ends every entity without a signal.
     */
    Entities entities();

    /**
     * Seats a player with no client, who joins in the next frame. Feed it input through {@link #inbox()}, with the player
     * as the sender.
     *
     * @throws IllegalStateException if the game has its {@code maxPlayers}
     */
    Player addPlayer(String name);

    /**
     * The mods that were found: those that run, in load order, and then the others. One that fails to load shows so
     * from {@link #start} on.
     */
    List<Mod> mods();

    /** A copy of the list of those present, in the order they joined. */
    List<Player> players();

    /**
     * The JSON of the scripts' {@code game.kept}, between frames. If they were stopped, it is the same as at the last
     * call.
     */
    String kept();

    /**
     * The JSON of a snapshot of all entities, as the scripts' {@code snapshot()} gives it. A Java component takes part by
     * being {@link dev.earshot.entity.Saveable}. Starts the game, if that has not been done.
     *
     * @throws IllegalArgumentException if a field cannot be saved
     */
    String snapshot();

    /** As {@link #snapshot()}, for these entities and those that they own. */
    String snapshot(Collection<? extends Entity> entities);

    /**
     * Spawns a snapshot's entities anew, all or nothing, and returns them in their old order. Starts the game, if that has
     * not been done.
     *
     * @throws IllegalArgumentException if the snapshot is damaged, of a newer format, or names what the game does not have
     */
    List<Entity> restore(String snapshot);

    /** Any thread. */
    Inbox inbox();

    /**
     * Loads the scripts and multicasts {@link #START}, unless that has been done. The first frame does it too.
     *
     * @throws LoadException if the scripts do not load; the game has then ended
     */
    void start();

    /**
     * Runs one frame, unless the game has ended.
     *
     * @throws LoadException if the scripts do not load, at first or at a restart
     */
    void step();

    /** Runs the frames that {@code seconds} of real time are worth, carries the rest over, and returns how many ran. */
    int advance(double seconds);

    /** Whether only the host can make anything happen: nothing is posted, timed, updating, joining or in the inbox. */
    boolean idle();

    /** 0 until the first frame, which is 1. */
    long frame();

    /** Game time in seconds, which follows the time scale and stands still in a pause. */
    double time();

    /** What the scripts configured; the defaults until they have loaded. */
    Settings settings();

    boolean paused();

    /** From the next frame on, time, timers and updates stand still; input and posts go on. */
    void setPaused(boolean paused);

    /** The scripts' {@code clock.scale}: how many frames' worth of game time a frame is. 1 at first and after a restart. */
    double timeScale();

    /**
     * From the next frame on, time, timers, waits and updates advance by {@code scale} frames' worth, which is finite and 0
     * or more. At 0 updates go on with no time in them, and {@link #idle} treats the game as paused.
     */
    void setTimeScale(double scale);

    /** Loads the scripts afresh when this frame is done, or before the next. Java's subscriptions stay. */
    void restart();

    /**
     * Between frames. Reads the scripts and templates anew and restarts with them now, and returns true. If they do not
     * load, that is reported as a failure, the old scripts go on, and this returns false. They have been
     * restarted if the fault showed only when the new ones ran.
     */
    boolean reload();

    /** Gives scripts {@code host.NAME} from now on, as the builder's {@code expose} does, in place of any other. */
    void expose(String name, Object object);

    /** Ends the game when this frame is done. Only the first {@code code}, 0 to 255, counts. */
    void quit(int code);

    /** Whether it has quit, failed to load, exceeded its script time limit or been closed. */
    boolean ended();

    /** The code that {@code quit} was given, if it was called. Still readable after {@link #close}. */
    OptionalInt quitCode();

    /** The quit code if not 0; else 2 if it did not load; else 1 if anything failed; else 0. Readable after close. */
    int exitStatus();

    /** Releases the game between frames, so that the next thread to use it owns it. */
    void releaseThread();

    /** Releases the scripts, their engine and all subscriptions, and reports the counts of repeated failures. */
    @Override
    void close();
}
