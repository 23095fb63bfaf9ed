package dev.earshot.game.internal;

import dev.earshot.bus.internal.Channel;
import dev.earshot.message.MessageType;
import dev.earshot.protocol.internal.PartCodec;
import dev.earshot.protocol.internal.ProtocolPart;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;

/**
 * The components and signals that clients are sent definitions of, with the numbers by which later messages name them.
 */
public final class Definitions {
    private final List<MessageType<?>> components = new ArrayList<>();
    private final IdentityHashMap<NetworkSignal, Integer> signals = new IdentityHashMap<>();
    private final List<Supplier<ProtocolPart>> inOrder = new ArrayList<>();

    /** The parts of {@link #inOrder} that a client has needed so far. */
    private final List<byte[]> encoded = new ArrayList<>();

    Definitions() {}

    /** Returns the component's number. */
    public int add(MessageType<?> component) {
        components.add(component);
        inOrder.add(() -> new ProtocolPart.ComponentDefinition(component.name(), component.describe()));
        return components.size() - 1;
    }

    public MessageType<?> component(int number) {
        return components.get(number);
    }

    public List<MessageType<?>> components() {
        return List.copyOf(components);
    }

    void add(NetworkSignal signal) {
        Channel channel = signal.channel();
        signals.put(signal, signals.size());
        inOrder.add(() -> new ProtocolPart.SignalDefinition(
                channel.name(), signal.describe(), signal.fromClients(), channel.isSticky()));
    }

    int numberOf(NetworkSignal signal) {
        return Objects.requireNonNull(signals.get(signal));
    }

    /** Writes those that {@code view} lacks. */
    void writeTo(ClientView view) {
        for (; view.definitionsSent < inOrder.size(); view.definitionsSent++) {
            if (view.definitionsSent == encoded.size()) {
                encoded.add(PartCodec.encode(inOrder.get(view.definitionsSent).get()));
            }
            view.write(encoded.get(view.definitionsSent));
        }
    }
}
