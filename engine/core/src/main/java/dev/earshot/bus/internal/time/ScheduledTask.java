package dev.earshot.bus.internal.time;

import dev.earshot.bus.TimeBase;
import dev.earshot.bus.internal.lifetime.Registration;
import dev.earshot.bus.internal.lifetime.Registrations;

/** A registration that the {@link Schedule} may hold until its frame. */
public abstract class ScheduledTask extends Registration {
    private final Schedule schedule;

    long sequence;

    /** What a timer counts. */
    TimeBase base = TimeBase.GAME;

    /** The frame in which a post was made; for a timer, the time then, in frames. */
    double createdAt;

    /** A timer's delay. */
    double seconds;

    /** The time at which a timer fires, in frames. */
    double dueAt;

    protected Schedule.Kind kind = Schedule.Kind.UNSCHEDULED;

    protected ScheduledTask(Schedule schedule) {
        this.schedule = schedule;
    }

    @Override
    protected Registrations registry() {
        return schedule.registry;
    }

    @Override
    public final double remaining() {
        return ended() || kind != Schedule.Kind.TIMER ? 0 : schedule.secondsUntil(this);
    }

    /** For a timer that goes on from a snapshot. Unlike a delay, this is not rounded up to a whole frame. */
    public final void setRemaining(double remaining) {
        schedule.move(this, remaining);
    }

    /** Tasks that are due in one frame fire in the order of this number. */
    public final long sequence() {
        return sequence;
    }

    /** Does what was due, and ends this or has it {@linkplain Schedule#repeat repeated}. */
    protected abstract void fire();

    @Override
    protected void release() {
        schedule.remove(this);
    }
}
