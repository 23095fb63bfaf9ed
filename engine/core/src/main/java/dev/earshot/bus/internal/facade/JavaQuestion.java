package dev.earshot.bus.internal.facade;

import dev.earshot.bus.Question;
import dev.earshot.bus.internal.Channel;
import dev.earshot.bus.internal.Delivery;
import dev.earshot.bus.internal.Listener;
import dev.earshot.bus.internal.Route;
import dev.earshot.bus.internal.Router;
import dev.earshot.bus.internal.ScriptSide;
import dev.earshot.bus.spi.SendKind;
import dev.earshot.common.internal.RecordShape;
import dev.earshot.common.internal.Text;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One question that Java puts, and what it does with the answers. */
final class JavaQuestion<A> {
    private final Router router;
    private final SendKind kind;
    private final Channel channel;
    private final Class<A> answerType;
    private final List<A> answers = new ArrayList<>();

    /** An {@code adjust} replaces it as it goes. */
    private @Nullable Object payload;

    private boolean completed;
    private boolean stopped;

    JavaQuestion(Router router, SendKind kind, Channel channel, Question<?, A> question, @Nullable Object payload) {
        this.router = router;
        this.kind = kind;
        this.channel = channel;
        this.payload = payload;
        answerType = question.answerType();
    }

    List<A> ask(Object sender) {
        return put(sender) ? Collections.unmodifiableList(answers) : List.of();
    }

    A adjust(Object sender) {
        A first = value();
        return put(sender) && !answers.isEmpty() ? answers.get(answers.size() - 1) : first;
    }

    boolean propose(Object sender) {
        return put(sender) && !stopped;
    }

    /** Returns false if the send was abandoned. */
    private boolean put(Object sender) {
        router.turn(() -> completed = router.dispatcher().ask(kind, channel, sender, payload, this::walk));
        return completed;
    }

    private void walk(Delivery delivery, Route route) {
        for (int at = 0; at < route.size() && !delivery.stopped(); at++) {
            Listener listener = route.listenerAt(at);
            Object receiver = listener.holder();
            ScriptSide.Handler script = delivery.put(listener, payload);
            try {
                Object answer = script == null
                        ? delivery.takeAnswer()
                        : router.scriptSends().answer(delivery, script.entry, payload, answerType);
                if (answer != null) {
                    take(delivery, answer, script == null);
                }
            } catch (RuntimeException misfit) {
                delivery.failed(receiver, misfit);
            }
        }
        stopped = delivery.stopped();
    }

    private void take(Delivery delivery, Object answer, boolean fromJava) {
        if (fromJava) {
            channel.checkAnswer(answer);
        }
        if (kind == SendKind.PROPOSE) {
            if (answer.equals(false)) {
                delivery.stopByReceiver();
            }
            return;
        }
        if (!answerType.isInstance(answer)) {
            throw new IllegalArgumentException("the answer to " + Text.quote(channel.name()) + " is a "
                    + answer.getClass().getName() + "; allowed: a " + answerType.getName());
        }
        if (kind == SendKind.ADJUST) {
            payload = payloadWith(answer);
        }
        answers.add(answerType.cast(answer));
        delivery.answered(answer);
    }

    /** The value to adjust: the payload, or the first component of its record. */
    private A value() {
        Object[] arguments = answerType.isInstance(payload) ? new Object[] {payload} : channel.spread(payload);
        if (arguments.length == 0 || !answerType.isInstance(arguments[0])) {
            throw new IllegalArgumentException("adjust: the answers to " + Text.quote(channel.name()) + " are of "
                    + answerType + "; allowed: the type of its payload, or of the first component of its record");
        }
        return answerType.cast(arguments[0]);
    }

    private Object payloadWith(Object value) {
        if (answerType.isInstance(payload)) {
            return value;
        }
        RecordShape shape = Objects.requireNonNull(channel.shapeOf(payload));
        @Nullable Object[] components = channel.spread(payload);
        components[0] = value;
        return shape.newInstance(components);
    }
}
