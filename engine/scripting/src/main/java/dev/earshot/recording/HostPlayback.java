package dev.earshot.recording;

import dev.earshot.bus.Bus;
import dev.earshot.bus.Handle;
import dev.earshot.bus.Question;
import dev.earshot.bus.Signal;
import dev.earshot.bus.spi.HostVerb;
import dev.earshot.bus.spi.InboxMessage;
import dev.earshot.entity.Entity;
import dev.earshot.entity.SpawnOptions;
import dev.earshot.game.Game;
import dev.earshot.game.Player;
import dev.earshot.recording.format.Frame;
import dev.earshot.recording.format.HostCall;
import dev.earshot.recording.format.HostValue;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Does to a game what its Java host did. */
final class HostPlayback {
    /** A call with its objects. The values of a damaged file may be of any class, or missing. */
    private record Found(HostCall call, @Nullable Object subjectOrNull, List<@Nullable Object> values) {
        Object subject() {
            return Objects.requireNonNull(subjectOrNull);
        }

        <T> T value(int index, Class<T> type) {
            return type.cast(Objects.requireNonNull(values.get(index)));
        }

        @SuppressWarnings("unchecked") // the payload was sent with this signal
        Signal<Object> signal() {
            return value(0, Signal.class);
        }

        @SuppressWarnings("NullAway") // null is the payload of a signal that has none
        Object payload() {
            return values.get(1);
        }

        @SuppressWarnings("unchecked") // the question was put with this class
        <A> Question<Object, A> question() {
            return Question.of(signal(), (Class<A>) value(2, Class.class));
        }
    }

    private final Game game;
    private final HostValues values;
    private final Consumer<String> errors;
    private final List<HostCall> inbox = new ArrayList<>();
    private long frame;
    private @Nullable Difference obstacle;

    HostPlayback(Game game, HostValues values, Consumer<String> errors) {
        this.game = game;
        this.values = values;
        this.errors = errors;
    }

    /** What has kept a call from being repeated, if anything has. */
    Optional<Difference> obstacle() {
        return Optional.ofNullable(obstacle);
    }

    /**
     * Makes the calls that came before the frame, up to an {@link #obstacle}, and keeps its inbox's messages. Those that are
     * in {@code alreadyMade} are removed from there instead.
     */
    void prepare(Frame recorded, List<HostCall> alreadyMade) {
        frame = recorded.number();
        inbox.clear();
        for (HostCall call : recorded.hostCalls()) {
            if (call.verb() == HostVerb.INBOX) {
                inbox.add(call);
            } else if (!alreadyMade.remove(call)) {
                find(call).ifPresent(this::makeAndReport);
            }
        }
    }

    /** Inside the frame. */
    List<InboxMessage> takeInbox() {
        return inbox.stream()
                .flatMap(call -> find(call).stream())
                .map(found -> new InboxMessage(found.subject(), found.signal(), found.payload()))
                .toList();
    }

    private Optional<Found> find(HostCall call) {
        if (obstacle != null) {
            return Optional.empty();
        }
        try {
            var found = new ArrayList<@Nullable Object>();
            for (HostValue value : call.values()) {
                found.add(value.kind() == HostValue.Kind.POST ? null : values.find(value));
            }
            return Optional.of(new Found(
                    call, call.verb() == HostVerb.ADD_PLAYER ? null : values.findSubject(call.subject()), found));
        } catch (RuntimeException missing) {
            obstacle = new Difference(
                    frame, "the host's input cannot be repeated", nameOf(call), String.valueOf(missing.getMessage()));
            return Optional.empty();
        }
    }

    private static String nameOf(HostCall call) {
        return HostCapture.nameOf(
                call.verb(), call.values().isEmpty() ? "" : call.values().get(0).name());
    }

    /** A call may have thrown when it was recorded too. If it did not, the frame will differ. */
    private void makeAndReport(Found found) {
        try {
            make(found);
        } catch (RuntimeException thrown) {
            errors.accept("the host's " + nameOf(found.call) + " threw " + thrown);
        }
    }

    private void make(Found call) {
        Bus bus = game.bus();
        switch (call.call.verb()) {
            case MULTICAST -> bus.multicast(call.subject(), call.signal(), call.payload());
            case ASK -> bus.ask(call.subject(), call.question(), call.payload());
            case ADJUST -> bus.adjust(call.subject(), call.question(), call.payload());
            case PROPOSE -> bus.propose(call.subject(), call.question(), call.payload());
            case POST -> posted(call, bus.post(call.subject(), call.signal(), call.payload()));
            case POST_AFTER ->
                posted(call, bus.postAfter(call.value(3, Double.class), call.subject(), call.signal(), call.payload()));
            case CANCEL -> ((Handle) call.subject()).cancel();
            case FORGET -> bus.forget(call.subject(), call.signal());
            case DISCONNECT -> bus.disconnect(call.subject());
            case CLEAR -> bus.clear();
            case SPAWN -> game.entities().spawn(call.value(0, String.class), spawnOptions(call));
            case DESTROY -> game.entities().destroy((Entity) call.subject());
            case RESTORE -> game.restore(call.value(0, String.class));
            case ADD_PLAYER -> values.describeSubject(game.addPlayer(call.value(0, String.class)));
            case KICK -> ((Player) call.subject()).kick(call.value(0, String.class));
            case SET_PAUSED -> game.setPaused(call.value(0, Boolean.class));
            case SET_TIME_SCALE -> game.setTimeScale(call.value(0, Double.class));
            case RESTART -> game.restart();
            case START -> game.start();
            case QUIT -> game.quit(call.value(0, Integer.class));
            case UNREPEATABLE ->
                obstacle = new Difference(
                        frame, "the host's input was not recorded", call.value(0, String.class), "nothing");
            case EXPOSE -> game.expose(call.value(0, String.class), call.value(1, Object.class));
            case INBOX, SUBSCRIBE, CALL_SCRIPT, CLOSE -> {}
        }
    }

    private void posted(Found call, Handle handle) {
        values.remember(call.call.values().get(2), handle);
    }

    private static SpawnOptions spawnOptions(Found call) {
        SpawnOptions options =
                call.subjectOrNull == null ? SpawnOptions.DEFAULT : SpawnOptions.DEFAULT.withOwner(call.subject());
        for (int at = 1; at < call.values.size(); at += 3) {
            options = options.with(
                    call.value(at, String.class),
                    Collections.singletonMap(call.value(at + 1, String.class), call.values.get(at + 2)));
        }
        return options;
    }
}
