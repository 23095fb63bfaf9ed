package dev.earshot.recording;

import dev.earshot.common.internal.Text;
import dev.earshot.recording.format.Frame;
import dev.earshot.recording.format.Frame.Change;
import dev.earshot.recording.format.Frame.Event;
import dev.earshot.recording.format.Frame.Rest;
import dev.earshot.recording.format.Frame.Send;
import dev.earshot.recording.format.Value;
import dev.earshot.recording.format.Value.Constant;
import dev.earshot.recording.format.Value.Items;
import dev.earshot.recording.format.Value.Members;
import java.util.Collections;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Compares a replayed frame with the recorded one. Assumes that all earlier frames matched. */
final class Comparison {
    /** The value that a replicated field had before this frame. */
    interface PreviousValues {
        Value of(long entity, String field);
    }

    private final Frame recorded;
    private final Frame now;
    private final PreviousValues previous;
    private final boolean loadsOtherMods;

    private Comparison(Frame recorded, Frame now, PreviousValues previous, boolean loadsOtherMods) {
        this.loadsOtherMods = loadsOtherMods;
        this.recorded = recorded;
        this.now = now;
        this.previous = previous;
    }

    static Optional<Difference> of(Frame recorded, Frame now, PreviousValues previous, boolean loadsOtherMods) {
        return new Comparison(recorded, now, previous, loadsOtherMods).first();
    }

    /**
     * How far a frame gets before it is stopped depends on the machine, so in that case only the sends that both made
     * are compared. A mod that is switched off is cut short in the middle of a frame, whose sends are then not compared.
     */
    private Optional<Difference> first() {
        List<String> switchedOff = recorded.mods().switchedOff();
        Optional<String> onlyNow = now.mods().switchedOff().stream()
                .filter(mod -> !switchedOff.contains(mod))
                .findFirst();
        if (onlyNow.isPresent()) {
            return differs("the mod " + Text.quote(onlyNow.get()), "it runs", "it is switched off");
        } else if (!switchedOff.isEmpty()) {
            return ending();
        }
        if (recorded.ending() == Frame.STOPPED || now.ending() == Frame.STOPPED) {
            int common = Math.min(recorded.sends().size(), now.sends().size());
            return sends(recorded.sends().subList(0, common), now.sends().subList(0, common))
                    .or(this::ending);
        }
        return sends(recorded.sends(), now.sends())
                .or(this::rest)
                .or(this::changes)
                .or(this::ending)
                .or(this::failure);
    }

    private Optional<Difference> sends(List<Send> expectedList, List<Send> actualList) {
        int at = firstUnequal(expectedList, actualList);
        if (at < 0) {
            return Optional.empty();
        }
        Send expected = at < expectedList.size() ? expectedList.get(at) : null;
        Send actual = at < actualList.size() ? actualList.get(at) : null;
        String place = "send " + (at + 1) + " of the frame, ";
        String what;
        if (expected == null || actual == null || !expected.signal().equals(actual.signal())) {
            // The signal that occurs more often on one side is the missing or extra one.
            boolean missing =
                    actual == null || (expected != null && count(expected, expectedList) > count(expected, actualList));
            boolean extra =
                    expected == null || (actual != null && count(actual, actualList) > count(actual, expectedList));
            what = missing == extra
                    ? "is another signal"
                    : Text.quote((missing ? expectedList : actualList).get(at).signal())
                            + (missing ? ", is missing" : ", is extra");
        } else {
            int argument = firstUnequal(expected.args(), actual.args());
            what = Text.quote(expected.signal()) + ", "
                    + (argument < 0 ? "has other receivers" : "differs in argument " + (argument + 1));
        }
        return differs(place + what, show(expected), show(actual));
    }

    /** Of the sends and answers that mods made, the first that differs, and whose it is. */
    static Optional<String> firstChangeByAMod(Frame recorded, Frame now) {
        List<Integer> before = madeByMods(recorded);
        List<Integer> after = madeByMods(now);
        int at = firstUnequal(
                before.stream().map(recorded.sends()::get).toList(),
                after.stream().map(now.sends()::get).toList());
        if (at < 0) {
            return Optional.empty();
        }
        boolean missing = at == after.size();
        if (!missing && at < before.size()) {
            String sender = recorded.mods().senders().get(before.get(at));
            missing = Collections.frequency(recorded.mods().senders(), sender)
                    > Collections.frequency(now.mods().senders(), sender);
        }
        Frame frame = missing ? recorded : now;
        int send = (missing ? before : after).get(at);
        return Optional.of(Text.oneLine(frame.mods().senders().get(send)) + ", in frame " + frame.number() + ": "
                + (missing ? "no longer " : "now ") + show(frame.sends().get(send)));
    }

    private static List<Integer> madeByMods(Frame frame) {
        List<String> senders = frame.mods().senders();
        return IntStream.range(0, Math.min(senders.size(), frame.sends().size()))
                .filter(i -> !senders.get(i).isEmpty())
                .boxed()
                .toList();
    }

    private static long count(Send like, List<Send> sends) {
        return sends.stream()
                .filter(send -> send.signal().equals(like.signal()))
                .count();
    }

    private static String show(@Nullable Send send) {
        return send == null ? "no further send" : ValuePrinter.of(send);
    }

    private Optional<Difference> rest() {
        return recorded.rest().equals(now.rest())
                ? Optional.empty()
                : differs("the sends after the first " + Frame.MAX_SENDS, show(recorded.rest()), show(now.rest()));
    }

    private static String show(Rest rest) {
        return rest.count() + " sends, digest " + HexFormat.of().toHexDigits(rest.digest());
    }

    private Optional<Difference> changes() {
        List<Change> expectedList = recorded.changes();
        List<Change> actualList = now.changes();
        int at = firstUnequal(expectedList, actualList);
        if (at < 0) {
            return Optional.empty();
        }
        Change expected = at < expectedList.size()
                ? expectedList.get(at)
                : actualList.get(at).unchanged();
        Change actual = at < actualList.size() ? actualList.get(at) : expected.unchanged();
        return entity(
                expected.entity() <= actual.entity() ? expected : actual.unchanged(),
                actual.entity() <= expected.entity() ? actual : expected.unchanged());
    }

    private Optional<Difference> entity(Change expected, Change actual) {
        if (expected.event() != actual.event() || !expected.template().equals(actual.template())) {
            return differs("entity " + expected.entity(), event(expected, actual), event(actual, expected));
        }
        for (String field : union(expected.fields(), actual.fields())) {
            Value old = previous.of(expected.entity(), field);
            Value recordedValue = expected.fields().getOrDefault(field, old);
            Value value = actual.fields().getOrDefault(field, old);
            if (!recordedValue.equals(value)) {
                return field(field, recordedValue, value, expected);
            }
        }
        return Optional.empty();
    }

    private static String event(Change change, Change other) {
        return Text.quote(change.template())
                + switch (change.event()) {
                    case SPAWNED -> " is spawned";
                    case REMOVED -> " is removed";
                    case SPAWNED_AND_REMOVED -> " is spawned and removed";
                    case CHANGED -> other.event() == Event.REMOVED ? " lives on" : " is not spawned";
                };
    }

    /** Goes down to the innermost part that differs. */
    private Optional<Difference> field(String path, Value expected, Value actual, Change of) {
        if (expected instanceof Items expectedList && actual instanceof Items actualList) {
            int at = firstUnequal(expectedList.items(), actualList.items());
            return field(path + "[" + at + "]", item(expectedList, at), item(actualList, at), of);
        }
        if (expected instanceof Members expectedList && actual instanceof Members actualList) {
            for (String name : union(expectedList.members(), actualList.members())) {
                Value recordedValue = expectedList.members().getOrDefault(name, Constant.UNDEFINED);
                Value value = actualList.members().getOrDefault(name, Constant.UNDEFINED);
                if (!recordedValue.equals(value)) {
                    return field(path + "." + name, recordedValue, value, of);
                }
            }
        }
        String what = Text.oneLine(path) + " of entity " + of.entity() + " (" + Text.oneLine(of.template()) + ")";
        return ValuePrinter.ofField(expected).equals(ValuePrinter.ofField(actual))
                ? differs(what, ValuePrinter.of(expected), ValuePrinter.of(actual))
                : differs(what, ValuePrinter.ofField(expected), ValuePrinter.ofField(actual));
    }

    private static Value item(Items list, int at) {
        return at < list.items().size() ? list.items().get(at) : Constant.UNDEFINED;
    }

    private Optional<Difference> ending() {
        return recorded.ending() == now.ending()
                ? Optional.empty()
                : differs("how it ends", ending(recorded), ending(now));
    }

    private static String ending(Frame frame) {
        return switch (frame.ending()) {
            case Frame.RUNNING -> "the game goes on";
            case Frame.STOPPED -> "the game is stopped by an error";
            default -> "game.quit(" + frame.ending() + ")";
        };
    }

    private Optional<Difference> failure() {
        // A mod that cannot load is an error in frame 0, which would hide what leaving it out changes.
        return recorded.failed() == now.failed() || loadsOtherMods
                ? Optional.empty()
                : differs("whether an error is reported", failure(recorded), failure(now));
    }

    private static String failure(Frame frame) {
        return frame.failed() ? "an error" : "no error";
    }

    private Optional<Difference> differs(String what, String expected, String actual) {
        return Optional.of(new Difference(recorded.number(), what, expected, actual));
    }

    /** The first index at which the lists differ, or the shorter length if one is a prefix; -1 if they are equal. */
    private static int firstUnequal(List<?> first, List<?> second) {
        int common = Math.min(first.size(), second.size());
        for (int i = 0; i < common; i++) {
            if (!first.get(i).equals(second.get(i))) {
                return i;
            }
        }
        return first.size() == second.size() ? -1 : common;
    }

    private static Iterable<String> union(Map<String, Value> first, Map<String, Value> second) {
        var names = new TreeSet<>(first.keySet());
        names.addAll(second.keySet());
        return names;
    }
}
