package dev.earshot.server;

import dev.earshot.common.Limit;
import dev.earshot.common.internal.Text;
import dev.earshot.game.LoadException;
import dev.earshot.game.internal.GameLoop;
import dev.earshot.game.internal.Outside;
import dev.earshot.protocol.internal.Part;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/**
 * One game and its players. It lives in turns, one at a time, each on any of the shared threads. Methods marked "in a turn"
 * are for {@linkplain #betweenFrames tasks}; the others are for any thread, and never wait for the game.
 */
public final class Room {
    /** However slow or paused its game is, a room looks this often for tasks, and for whether it should end. */
    private static final long LONGEST_REST = TimeUnit.MILLISECONDS.toNanos(20);

    private final String name;
    private final Rooms.Shared shared;
    private final Tenancy tenancy;
    private final Seats seats;
    private final Pace pace;
    private final Queue<Runnable> tasks = new ConcurrentLinkedQueue<>();
    private final AtomicInteger stepsOwed = new AtomicInteger();
    private final Set<Object> holders = ConcurrentHashMap.newKeySet();
    private volatile boolean paused;

    /** Set at first and by each newcomer, so that under {@code play} a game that failed is tried again. */
    private volatile boolean loadWanted = true;

    private @Nullable GameLoop game;

    Room(String name, Rooms.Shared shared, Runnable onGone) {
        this.name = name;
        this.shared = shared;
        tenancy = new Tenancy(onGone);
        seats = new Seats(name, shared.settings().limits(), shared.attendance(), tenancy);
        pace = new Pace(shared.frameTimes());
    }

    /** How a line about a room begins. */
    public static String label(String room) {
        return "room " + Text.quote(room) + ": ";
    }

    public String name() {
        return name;
    }

    /** What each of this room's games is to be connected to. */
    public Outside outside() {
        return seats;
    }

    /** Runs {@code task} in the next turn, unless the room ends first. */
    public void betweenFrames(Runnable task) {
        tasks.add(task);
    }

    /** While paused no frame runs, and input waits. */
    public void pause(boolean paused) {
        this.paused = paused;
        stepsOwed.set(0);
    }

    public boolean paused() {
        return paused;
    }

    /** From the next turn on no frame runs, paused or not, until {@code holder} has called {@link #resume}. */
    public void hold(Object holder) {
        holders.add(holder);
    }

    public void resume(Object holder) {
        holders.remove(holder);
    }

    /** Runs one frame of a paused room. */
    public void stepOnce() {
        stepsOwed.incrementAndGet();
    }

    /** Sends {@code part} to every connection. */
    public void tell(Part part) {
        seats.tell(part);
    }

    /** Under {@code play}, shows an error in the page, also to those who connect before the game is replaced. */
    public void problem(String text) {
        if (shared.settings().play()) {
            seats.showProblem(text);
        }
    }

    /** Takes the errors away from the pages. */
    public void clearProblems() {
        seats.clearProblems();
    }

    /** Ends a room whose thread will never come back. */
    public void abandon() {
        stop(Part.Cause.FAILED, "the game stopped responding");
        release();
    }

    /** In a turn. Empty if it has not loaded, or has failed under {@code play}. */
    public Optional<GameLoop> game() {
        return Optional.ofNullable(game);
    }

    /** In a turn. The JSON of {@code game.kept} now, or when this room last had a game. */
    public String kept() {
        if (game != null) {
            tenancy.keep(game.kept());
        }
        return tenancy.kept();
    }

    /**
     * In a turn. Closes the game and goes on with {@code fresh}, which has started, and has players in the seats {@code
     * known}. Every connection is seated anew.
     */
    public void replaceGame(GameLoop fresh, Set<Integer> known) {
        closeGame();
        game = fresh;
        seats.nextGeneration();
        seats.reconcile(known);
        pace.startAt(System.nanoTime());
    }

    /** False once the room has ended. */
    public boolean isOpen() {
        return tenancy.isCurrent();
    }

    Seats.Census census() {
        return seats.census();
    }

    /** Completes when the name is free for a new room. */
    CompletableFuture<Void> gone() {
        return tenancy.gone();
    }

    /** Returns false if the room is ending. */
    boolean admit(Connection connection, Part.Hello hello) {
        loadWanted = true;
        return seats.admit(connection, hello);
    }

    void openIn(Cluster cluster, boolean hasSpace) {
        var unused = cluster.claim(name, hasSpace, seats::hear)
                .exceptionally(failure -> new Cluster.Refused("the room could not be opened"))
                .thenAccept(placement -> placed(placement, hasSpace));
    }

    private void placed(Cluster.Placement placement, boolean hasSpace) {
        if (placement instanceof Cluster.Here here) {
            tenancy.begin(here.lease());
            shared.loads().runAfter(0, () -> turn(this::load));
            return;
        }
        if (placement instanceof Cluster.Elsewhere other) {
            seats.close(
                    new Part.Goodbye(Part.Cause.MOVED, "the room is on another server", Optional.of(other.address())));
        } else if (hasSpace) {
            stop(Part.Cause.FAILED, ((Cluster.Refused) placement).reason());
        } else {
            var limits = shared.settings().limits();
            stop(Part.Cause.FULL, Reasons.overLimit("the server has too many rooms", Limit.ROOMS, limits));
        }
        release();
    }

    /** Sends everyone away at once. The game is closed in its next turn. */
    void stop(Part.Cause cause, String reason) {
        seats.close(new Part.Goodbye(cause, reason, Optional.empty()));
    }

    /** Gives the name up, with what was last kept, whether or not the game has been closed. */
    void release() {
        tenancy.end();
    }

    private void turn(Runnable work) {
        try {
            if (!seats.isClosed()) {
                work.run();
            }
            if (game != null) {
                game.releaseThread();
            }
        } catch (RuntimeException | Error fault) {
            stop(Part.Cause.FAILED, "the server failed");
            report(fault);
        }
        if (seats.isClosed()) {
            finish();
        } else if (game == null && loadWanted) {
            shared.loads().runAfter(0, () -> turn(this::load));
        } else {
            long rest = game == null || paused || !holders.isEmpty() ? LONGEST_REST : pace.nanosLeft(System.nanoTime());
            shared.frames().runAfter(Math.min(rest, LONGEST_REST), () -> turn(this::run));
        }
    }

    private void load() {
        loadWanted = false;
        try {
            seats.nextGeneration();
            GameLoop fresh = shared.games().create(this, tenancy.kept());
            game = fresh;
            fresh.start();
            pace.startAt(System.nanoTime());
            noteIfEnded(fresh);
        } catch (LoadException notLoaded) {
            notLoaded(notLoaded);
        }
    }

    private void run() {
        if (!tenancy.held()) {
            stop(Part.Cause.FAILED, "this server lost its hold on the room");
            return;
        }
        for (Runnable task = tasks.poll(); task != null; task = tasks.poll()) {
            task.run();
        }
        GameLoop running = game;
        long now = System.nanoTime();
        boolean held = !holders.isEmpty();
        if (running == null || paused || held) {
            pace.startAt(now);
            if (running != null && !held && stepsOwed.getAndUpdate(owed -> Math.max(0, owed - 1)) > 0) {
                step(running);
            }
            seats.excuseBacklogs();
            seats.closeIfDeserted();
        } else if (pace.nanosLeft(now) <= 0) {
            double frameRate = running.settings().frameRate();
            step(running);
            pace.ran(now, System.nanoTime(), frameRate);
            seats.closeIfEmpty();
        }
    }

    private void step(GameLoop running) {
        seats.beginFrame(running.settings().frameRate(), running.settings().rejoinSeconds());
        try {
            running.step();
        } catch (LoadException notRestarted) {
            notLoaded(notRestarted);
            return;
        }
        seats.endFrame();
        if (!noteIfEnded(running) && tenancy.isTimeToKeep()) {
            tenancy.keep(running.kept());
        }
    }

    private boolean noteIfEnded(GameLoop running) {
        if (!running.ended()) {
            return false;
        }
        if (running.quitCode().isPresent()) {
            stop(Part.Cause.ENDED, "the game is over");
        } else {
            failed("the game had to be stopped");
        }
        return true;
    }

    private void notLoaded(LoadException why) {
        shared.games().report(this, String.valueOf(why.getMessage()));
        failed("the game did not load");
    }

    /** The author's page stays, to show the error and to play on once it is put right. */
    private void failed(String reason) {
        if (shared.settings().play()) {
            loadWanted = false;
            closeGame();
        } else {
            stop(Part.Cause.FAILED, reason);
        }
    }

    private void finish() {
        try {
            closeGame();
        } catch (RuntimeException | Error fault) {
            report(fault);
        } finally {
            release();
        }
    }

    private void closeGame() {
        try (GameLoop closing = game) {
            game = null;
            if (closing != null) {
                tenancy.keep(closing.kept());
            }
        }
    }

    private void report(Throwable fault) {
        var trace = new StringWriter();
        fault.printStackTrace(new PrintWriter(trace));
        boolean outOfMemory =
                fault instanceof OutOfMemoryError || trace.toString().contains("Java heap space");
        shared.games()
                .report(
                        this,
                        outOfMemory
                                ? "memory ran out; the JVM option -Xmx allows more"
                                : "this is a fault in Earshot, not in the game:\n" + trace);
    }
}
