package dev.earshot.script.testing;

import dev.earshot.bus.spi.SendKind;
import dev.earshot.bus.spi.TracedSend;
import dev.earshot.bus.spi.Tracer;
import dev.earshot.script.Realm;
import dev.earshot.script.sends.ScriptArguments;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import org.graalvm.polyglot.Value;
import org.jspecify.annotations.Nullable;

/** Tells a test of the sends that it collects. */
final class CollectedSends implements Tracer {
    private final Realm realm;
    private final TestPort tests;
    private final Set<String> signals = new HashSet<>();

    /** The answers of each send under way, if it is collected. */
    private final Deque<Optional<Value>> open = new ArrayDeque<>();

    CollectedSends(Realm realm, TestPort tests) {
        this.realm = realm;
        this.tests = tests;
    }

    void add(String signal) {
        if (signals.isEmpty()) {
            realm.game.monitor().addTracer(this);
        }
        signals.add(signal);
    }

    void end() {
        realm.game.monitor().removeTracer(this);
    }

    /** A sticky value that is handed to a new subscription is no new send. */
    @Override
    public void sending(TracedSend send) {
        boolean collected = signals.contains(send.signal()) && send.kind() != SendKind.STICKY;
        open.push(collected ? Optional.of(notifyTest(send, null)) : Optional.empty());
    }

    @Override
    public void answered(TracedSend answer) {
        if (!open.isEmpty()) {
            open.element().ifPresent(answers -> answers.setArrayElement(answers.getArraySize(), valueOf(answer)));
        }
    }

    @Override
    public void sent(int stillOpen) {
        open.poll();
    }

    @Override
    public void sentToClient(TracedSend send, Object player) {
        if (signals.contains(send.signal())) {
            notifyTest(send, realm.identities.toScript(player));
        }
    }

    /** Returns the array for the send's answers. */
    private Value notifyTest(TracedSend send, @Nullable Object player) {
        var arguments = realm.toScript.arguments(realm.channels.named(send.signal()), send.payload());
        return tests.call("sent", send.signal(), realm.identities.toScript(send.sender()), player, arguments);
    }

    private @Nullable Object valueOf(TracedSend answer) {
        return answer.payload() instanceof ScriptArguments fromScript
                ? fromScript.array.getArrayElement(0)
                : realm.toScript.value(answer.payload());
    }
}
