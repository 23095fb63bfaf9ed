package dev.earshot.bus.internal.failure;

import dev.earshot.bus.Failure;
import dev.earshot.common.internal.Text;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.slf4j.helpers.NOPLogger;

/** Where all of a game's caught failures go. The handler gets each new one; repeats are counted. */
public final class FailureLog {
    /** The handler of a host that has given none. */
    public static final Consumer<Failure> DEFAULT_HANDLER =
            failure -> logError(failure.toString(), failure.cause().orElse(null));

    /** A message may hold a number that changes each frame, so one place gets only so many reports. */
    private static final int MESSAGES_PER_PLACE = 10;

    private static final int PLACES = 1000;
    private static final Place OTHER_PLACES = new Place(null, null);

    private record Place(
            @Nullable String location, @Nullable String signal) {}

    /** The failures of one place. */
    public final class RepeatCounter {
        private final Set<String> messages = new HashSet<>();
        private long repeats;

        /** What was last kept for throwing, and so stands for the repeats too. */
        private @Nullable AssertionError thrown;

        private RepeatCounter() {}

        /** Counts a failure that is known to be one of these, sparing the work of a report. */
        public void repeat() {
            count++;
            repeats++;
            if (thrown != null) {
                kept.add(thrown);
            }
        }
    }

    private final Consumer<? super Failure> handler;
    private final Map<Place, RepeatCounter> counters = new LinkedHashMap<>();
    private final Set<AssertionError> kept = new LinkedHashSet<>();
    private boolean keeps;
    private long count;

    public FailureLog(Consumer<? super Failure> handler) {
        this.handler = handler;
    }

    /** The logger is looked up late, so that SLF4J starts only when there is something to say. */
    private static void logError(String text, @Nullable Throwable cause) {
        Logger logger = LoggerFactory.getLogger("dev.earshot");
        if (!(logger instanceof NOPLogger)) {
            logger.error("{}", text, cause);
            return;
        }
        System.err.println(text);
        if (cause != null) {
            cause.printStackTrace(System.err);
        }
    }

    /**
     * From now on keeps, for {@link #throwKept}, each failed assertion, whatever the handler throws, and with the default
     * handler every failure.
     */
    public void keepForThrowing() {
        keeps = true;
    }

    /** Throws the first of those kept since the last call, with the others as suppressed. */
    public void throwKept() {
        if (!kept.isEmpty()) {
            List<AssertionError> all = List.copyOf(kept);
            kept.clear();
            all.subList(1, all.size()).forEach(all.get(0)::addSuppressed);
            throw all.get(0);
        }
    }

    /** How many failures there have been, repeats included. */
    public long count() {
        return count;
    }

    public RepeatCounter report(FailureReport report) {
        var place = new Place(report.location().orElse(null), report.signal().orElse(null));
        boolean room = counters.size() < PLACES || counters.containsKey(place);
        RepeatCounter counter = counters.computeIfAbsent(room ? place : OTHER_PLACES, unused -> new RepeatCounter());
        if (counter.messages.size() < MESSAGES_PER_PLACE && counter.messages.add(report.message())) {
            count++;
            AssertionError error = handle(report);
            counter.thrown = error == null ? counter.thrown : error;
        } else if (keeps && kept.isEmpty() && report.cause().orElse(null) instanceof AssertionError assertion) {
            counter.thrown = assertion;
            counter.repeat();
        } else {
            counter.repeat();
        }
        return counter;
    }

    /** For what ends the game: never taken for a repeat. */
    public void reportFatal(FailureReport report) {
        count++;
        handle(report);
    }

    public void reportRepeats() {
        for (var entry : new LinkedHashMap<>(counters).entrySet()) {
            Place place = entry.getKey();
            long repeats = entry.getValue().repeats;
            if (repeats > 0) {
                String message = "failed " + repeats + (repeats == 1 ? " more time" : " more times")
                        + (place.signal == null ? "" : " on " + Text.quote(place.signal));
                FailureReport report = FailureReport.of(message, place.location).repeated(repeats);
                notifyHandler(place.signal == null ? report : report.during(place.signal, null, null));
            }
        }
    }

    /** Returns what it has kept for throwing, if anything. */
    private @Nullable AssertionError handle(FailureReport report) {
        Throwable cause = report.cause().orElse(null);
        if (keeps && handler.equals(DEFAULT_HANDLER)) {
            return keepAsAssertion(report.toString(), cause); // a log would say it twice
        }
        AssertionError error = cause instanceof AssertionError ? keepAsAssertion(report.toString(), cause) : null;
        AssertionError ofHandler = notifyHandler(report);
        return error == null ? ofHandler : error;
    }

    /** Returns what the handler threw, if that is kept for throwing. */
    private @Nullable AssertionError notifyHandler(FailureReport report) {
        String text = report.toString();
        try {
            handler.accept(report);
            return null;
        } catch (RuntimeException | AssertionError thrown) {
            String message = "the failure handler threw while it was told: " + text;
            logError(message, thrown);
            return keepAsAssertion(message, thrown);
        }
    }

    /** Null unless failures are kept. A failed assertion stays itself, so that test tools can show its values. */
    private @Nullable AssertionError keepAsAssertion(String message, @Nullable Throwable cause) {
        if (!keeps) {
            return null;
        }
        var error = cause instanceof AssertionError assertion ? assertion : new AssertionError(message, cause);
        kept.add(error);
        return error;
    }
}
