package dev.earshot.model;

import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/**
 * A random use of the bus. Objects and handlers with an even number are Java's, those with an odd one a script's, and a
 * step inside a handler is taken in that handler's language.
 */
record Program(List<Step> whileLoading, List<Step> betweenFrames, List<List<Step>> handlers) {
    static final int OBJECTS = 4;
    static final int HANDLERS = 8;
    static final int SLOTS = 3;
    static final int ANY = -1;

    /** As a {@code from}: the senders of a class, which for Java's steps is that of object 0, and for scripts' of 1. */
    static final int KIND = -2;

    static final int DEEPEST = 4;
    static final int MOST_WAITING = 4;

    /** How many steps handlers may take in all, which keeps a program short. */
    static final int FUEL = 150;

    static final List<String> SIGNALS = List.of("plain", "ordered", "sticky", "stickyOrdered", "vetoable");
    static final List<String> PATTERNS = List.of("*l*", "sticky*", "*rdered");

    enum Verb {
        SEND,
        /** Often enough for the signal to get its own loop. */
        SEND_OFTEN,
        POST,
        TIMER,
        RECEIVE,
        OBSERVE,
        CANCEL,
        DISCONNECT,
        CLEAR,
        STOP,
        THROW,
        FRAME,
        ASK,
        ADJUST,
        PROPOSE,

        /** The handler is to return the step's value; or to "vetoable", whether that is even. */
        ANSWER,

        RECEIVERS,
        FORGET
    }

    static final int OFTEN = 12;

    /** {@code other} is a subscription's {@code from}. A step in a handler is skipped until its {@code fromCall}th call. */
    record Step(
            Verb verb,
            boolean inScript,
            int object,
            int other,
            int owner,
            String signal,
            int value,
            int handler,
            int priority,
            boolean once,
            int slot,
            int fromCall) {
        boolean byPattern() {
            return signal.contains("*");
        }

        /** Whether a subscription's handler can answer. Java has both kinds, and none that answers to a pattern. */
        boolean answers() {
            return inScript || (handler % 4 == 2 && !byPattern());
        }
    }

    /** What a handler returns once it has taken these steps. */
    static Object answerOf(List<Step> steps, String signal) {
        return steps.stream()
                .filter(step -> step.verb == Verb.ANSWER)
                .map(step -> signal.equals("vetoable") ? (Object) (step.value % 2 == 0) : step.value)
                .reduce(null, (earlier, later) -> later);
    }

    static Program random(long seed) {
        var dice = new Dice(new Random(seed));
        return new Program(
                dice.steps(25, Where.LOADING, null),
                dice.steps(20, Where.BETWEEN_FRAMES, false),
                Stream.iterate(0, i -> i + 1)
                        .limit(HANDLERS)
                        .map(i -> dice.steps(dice.random.nextInt(5), Where.HANDLER, i % 2 == 1))
                        .toList());
    }

    /** With only what the page's bus has: no Java, frames, observers, clearing or ordered signals. */
    Program forPage() {
        return new Program(
                forPage(Stream.concat(whileLoading.stream(), betweenFrames.stream())
                        .toList()),
                List.of(),
                handlers.stream().map(Program::forPage).toList());
    }

    private static List<Step> forPage(List<Step> steps) {
        var missing = EnumSet.of(Verb.POST, Verb.TIMER, Verb.OBSERVE, Verb.CLEAR, Verb.FRAME);
        return steps.stream()
                .filter(s -> !missing.contains(s.verb))
                .map(s -> new Step(
                        s.verb,
                        true,
                        s.object,
                        s.other,
                        s.owner,
                        s.signal.equals("ordered") ? "plain" : s.signal.replace("Ordered", ""),
                        s.value,
                        s.handler,
                        s.priority,
                        s.once,
                        s.slot,
                        s.fromCall))
                .toList();
    }

    private enum Where {
        LOADING,
        BETWEEN_FRAMES,
        HANDLER
    }

    private static final class Dice {
        final Random random;

        /** Some programs keep to scripts and one plain signal, or scripts would seldom send twice along one route. */
        private final boolean narrow;

        private int values;

        Dice(Random random) {
            this.random = random;
            random.nextInt(); // the first value hardly differs between neighbouring seeds
            narrow = random.nextInt(3) == 0;
        }

        List<Step> steps(int count, Where where, Boolean inScript) {
            return Stream.generate(() -> step(where, inScript == null ? narrow || random.nextBoolean() : inScript))
                    .limit(count)
                    .toList();
        }

        private Step step(Where where, boolean inScript) {
            Verb verb = verb(where);
            return new Step(
                    verb,
                    inScript,
                    random.nextInt(OBJECTS),
                    random.nextBoolean() ? ANY : random.nextInt(5) == 0 ? KIND : random.nextInt(OBJECTS),
                    random.nextInt(4) > 0 ? ANY : random.nextInt(OBJECTS),
                    signal(verb),
                    ++values,
                    2 * random.nextInt(HANDLERS / 2) + (inScript ? 1 : 0),
                    random.nextInt(3) - 1,
                    random.nextInt(narrow ? 30 : 5) == 0,
                    random.nextInt(SLOTS),
                    narrow && verb != Verb.ANSWER ? 8 + random.nextInt(20) : 0);
        }

        private String signal(Verb verb) {
            if (verb == Verb.ASK || verb == Verb.ADJUST || verb == Verb.PROPOSE) {
                return verb == Verb.PROPOSE ? "vetoable" : "plain";
            }
            if (verb == Verb.RECEIVE && random.nextInt(6) == 0) {
                return PATTERNS.get(narrow ? 0 : random.nextInt(PATTERNS.size()));
            }
            return narrow ? random.nextInt(4) == 0 ? "vetoable" : "plain" : SIGNALS.get(random.nextInt(SIGNALS.size()));
        }

        private Verb verb(Where where) {
            boolean handler = where == Where.HANDLER;
            int[] weights = {
                10,
                narrow ? 12 : 1,
                5,
                2,
                handler ? 6 : 24,
                narrow ? 0 : 1,
                4,
                handler ? 8 : 3,
                1,
                handler ? 3 : 0,
                handler ? 2 : 0,
                where == Where.BETWEEN_FRAMES ? 12 : 0,
                3,
                4,
                3,
                handler ? 20 : 0,
                2,
                1
            };
            int roll = random.nextInt(Arrays.stream(weights).sum());
            int chosen = 0;
            for (; roll >= weights[chosen]; chosen++) {
                roll -= weights[chosen];
            }
            return List.of(Verb.values()).get(chosen);
        }
    }
}
