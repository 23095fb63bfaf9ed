package dev.earshot.bus.internal.time;

import dev.earshot.bus.TimeBase;
import dev.earshot.bus.internal.lifetime.RegistrationList;
import dev.earshot.bus.internal.lifetime.Registrations;
import dev.earshot.common.Limit;
import dev.earshot.common.LimitException;
import dev.earshot.common.Limits;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.NavigableSet;
import java.util.TreeSet;

/** Holds posts and timers until their frame. */
public final class Schedule {
    public static final double DEFAULT_FRAME_RATE = 60;

    public enum Kind {
        UNSCHEDULED,
        POST,
        TIMER
    }

    /** Keeps 0.3 s at 10 frames a second from becoming 4 frames through binary rounding. */
    private static final double SLACK = 1e-6;

    private static final Comparator<ScheduledTask> SOONEST_FIRST =
            Comparator.<ScheduledTask>comparingDouble(task -> task.dueAt).thenComparingLong(task -> task.sequence);

    final Registrations registry;
    private final FrameClock clock = new FrameClock();
    private final int limit;
    private final RegistrationList<ScheduledTask> posts = new RegistrationList<>(new ScheduledTask[0]);
    private final NavigableSet<ScheduledTask> gameTimers = new TreeSet<>(SOONEST_FIRST);
    private final NavigableSet<ScheduledTask> realTimers = new TreeSet<>(SOONEST_FIRST);
    private double frameRate = DEFAULT_FRAME_RATE;
    private long nextSequence;
    private int pending;

    public Schedule(Limits limits, Registrations registry) {
        this.registry = registry;
        limit = limits.get(Limit.TIMERS);
    }

    public FrameClock clock() {
        return clock;
    }

    public double time() {
        return clock.now(TimeBase.GAME) / frameRate;
    }

    public double frameRate() {
        return frameRate;
    }

    /** Timers keep their seconds, since a script may have set one before another configures the game. */
    public void setFrameRate(double frameRate) {
        if (!(frameRate > 0) || Double.isInfinite(frameRate)) {
            throw new IllegalArgumentException("frameRate is " + frameRate + "; allowed: a finite number above 0");
        }
        if (frameRate != this.frameRate) {
            this.frameRate = frameRate;
            var all = new ArrayList<>(gameTimers);
            all.addAll(realTimers);
            gameTimers.clear();
            realTimers.clear();
            all.forEach(this::place);
        }
    }

    public boolean hasPosts() {
        return !posts.isEmpty();
    }

    /** A new list of those that have yet to fire. */
    public List<ScheduledTask> posts() {
        return posts.activeItems();
    }

    public boolean hasTimers(TimeBase base) {
        return !timersOf(base).isEmpty();
    }

    private NavigableSet<ScheduledTask> timersOf(TimeBase base) {
        return base == TimeBase.GAME ? gameTimers : realTimers;
    }

    /** Runs {@code post} in the next frame, paused or not. */
    public void addPost(ScheduledTask post) {
        admit(post, Kind.POST);
        post.createdAt = clock.now(TimeBase.REAL);
        posts.add(post);
    }

    public void addTimer(ScheduledTask timer, double seconds) {
        addTimer(timer, seconds, TimeBase.GAME);
    }

    /** The delay is rounded up to a whole frame's worth of {@code base}, and is at least one. */
    public void addTimer(ScheduledTask timer, double seconds, TimeBase base) {
        if (!Double.isFinite(seconds)) {
            throw new IllegalArgumentException("seconds is " + seconds + "; allowed: a finite number");
        }
        admit(timer, Kind.TIMER);
        timer.base = base;
        timer.createdAt = clock.now(base);
        timer.seconds = seconds;
        place(timer);
    }

    /** Starts the delay of a timer that has not ended again, as if the timer were made now. */
    public void repeat(ScheduledTask timer) {
        remove(timer);
        addTimer(timer, timer.seconds, timer.base);
    }

    private void admit(ScheduledTask task, Kind kind) {
        if (pending >= limit) {
            throw new LimitException("too many pending posts and timers", Limit.TIMERS, limit);
        }
        pending++;
        task.kind = kind;
        task.sequence = nextSequence++;
    }

    private void place(ScheduledTask timer) {
        timer.dueAt = timer.createdAt + Math.max(1, Math.ceil(timer.seconds * frameRate - SLACK));
        timersOf(timer.base).add(timer);
    }

    void move(ScheduledTask timer, double remaining) {
        double frames = remaining * frameRate;
        timersOf(timer.base).remove(timer);
        timer.dueAt =
                clock.now(timer.base) + (Math.abs(frames - Math.rint(frames)) < SLACK ? Math.rint(frames) : frames);
        timersOf(timer.base).add(timer);
    }

    double secondsUntil(ScheduledTask timer) {
        return isDue(timer) ? 0 : (timer.dueAt - clock.now(timer.base)) / frameRate;
    }

    private boolean isDue(ScheduledTask timer) {
        return timer.dueAt <= clock.now(timer.base) + SLACK;
    }

    void remove(ScheduledTask task) {
        switch (task.kind) {
            case POST -> posts.oneEnded();
            case TIMER -> timersOf(task.base).remove(task);
            case UNSCHEDULED -> {
                return;
            }
        }
        pending--;
    }

    /** Fires what is due in this frame, in the order it was made. */
    public void fireDue() {
        if (posts.isEmpty() && !anyDue(gameTimers) && !anyDue(realTimers)) {
            return;
        }
        List<ScheduledTask> batch = posts.activeItems();
        batch.removeIf(post -> post.createdAt == clock.now(TimeBase.REAL));
        addDue(gameTimers, batch);
        addDue(realTimers, batch);
        batch.sort(Comparator.comparingLong(task -> task.sequence));
        for (ScheduledTask task : batch) {
            if (!task.ended()) {
                task.fire();
            }
        }
    }

    private boolean anyDue(NavigableSet<ScheduledTask> timers) {
        return !timers.isEmpty() && isDue(timers.first());
    }

    private void addDue(NavigableSet<ScheduledTask> timers, List<ScheduledTask> batch) {
        for (ScheduledTask timer : timers) {
            if (!isDue(timer)) {
                break;
            }
            batch.add(timer);
        }
    }
}
