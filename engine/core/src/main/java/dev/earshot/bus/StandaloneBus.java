package dev.earshot.bus;

import dev.earshot.bus.internal.Router;
import dev.earshot.bus.internal.facade.FairInbox;
import dev.earshot.bus.internal.facade.SteppedBus;
import dev.earshot.bus.internal.failure.FailureLog;
import dev.earshot.bus.internal.time.Schedule;
import dev.earshot.common.Limit;
import dev.earshot.common.Limits;
import java.util.Objects;
import java.util.function.Consumer;

/** A bus outside any game, whose frames its user runs. Not for implementing. */
public interface StandaloneBus extends Bus, AutoCloseable {
    /** Runs a frame: the inbox, the posts and timers that are due, then the waits. Needed only if those are used. */
    void step();

    /** How many frames' worth of game time each step is; 1 by default. */
    double timeScale();

    /** From the next step on, timers and waits advance by {@code scale} frames' worth, which is finite and 0 or more. */
    void setTimeScale(double scale);

    /** Any thread. */
    BusInbox inbox();

    /** Releases the bus, so that the next thread to use it owns it. */
    void releaseThread();

    /** Ends all that the bus holds, cancels its waits and reports the counts of repeated failures. */
    @Override
    void close();

    /** The settings of a new bus. */
    final class Builder {
        private Limits limits = Limits.DEFAULT;
        private Consumer<? super Failure> onFailure = FailureLog.DEFAULT_HANDLER;
        private double frameRate = Schedule.DEFAULT_FRAME_RATE;
        private int messagesPerFrame = FairInbox.DEFAULT_MESSAGES_PER_FRAME;
        private boolean strict;
        private boolean throwsFailures;

        Builder() {}

        /** Steps per second of game time; 60 by default. */
        public Builder frameRate(double frameRate) {
            this.frameRate = frameRate;
            return this;
        }

        /** How many messages a step takes from the inbox; 64 by default. */
        public Builder messagesPerFrame(int messages) {
            messagesPerFrame = FairInbox.checkMessagesPerFrame(messages);
            return this;
        }

        /** Whether using an undeclared signal throws. */
        public Builder strict(boolean strict) {
            this.strict = strict;
            return this;
        }

        public Builder limit(Limit limit, int value) {
            limits = limits.with(limit, value);
            return this;
        }

        /** Failures go to {@code handler}. By default they go to SLF4J, or with no provider to standard error. */
        public Builder onFailure(Consumer<? super Failure> handler) {
            onFailure = Objects.requireNonNull(handler, "handler");
            return this;
        }

        /**
         * For tests. Once your outermost call has done its work, such as a send, a step or {@code close}, it throws an
         * {@link AssertionError} if anything failed meanwhile. With an {@link #onFailure} handler, only failed assertions
         * and whatever the handler throws count.
         */
        public Builder throwFailures() {
            throwsFailures = true;
            return this;
        }

        public StandaloneBus build() {
            var router = new Router(limits, onFailure);
            router.schedule().setFrameRate(frameRate);
            router.channels().setStrict(strict);
            if (throwsFailures) {
                router.host().throwFailures();
            }
            return new SteppedBus(router, messagesPerFrame);
        }
    }
}
