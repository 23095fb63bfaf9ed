package dev.earshot.client;

import dev.earshot.common.internal.Spelling;
import dev.earshot.common.internal.Text;
import dev.earshot.message.CompositeType;
import dev.earshot.message.Message;
import dev.earshot.message.MessageType;
import dev.earshot.protocol.internal.DeclaredArgs;
import dev.earshot.protocol.internal.FrameReader;
import dev.earshot.protocol.internal.ProtocolPart;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** A game as one client sees it. For one thread at a time. */
public final class Mirror {

    private final MirrorListener listener;
    private final FrameReader reader = new FrameReader(new Updater());
    private final List<MessageType<Message>> signals = new ArrayList<>();
    private final Map<String, MessageType<Message>> sendable = new TreeMap<>();
    private final Map<Long, MirroredEntity> entities = new TreeMap<>();
    private final Map<Integer, MirroredPlayer> players = new LinkedHashMap<>();
    private int myId;
    private long frame;

    Mirror(MirrorListener listener) {
        this.listener = listener;
    }

    /** The last frame that had anything for this client. */
    public long frame() {
        return frame;
    }

    /** In the order of their ids. */
    public List<MirroredEntity> entities() {
        return List.copyOf(entities.values());
    }

    /** In the order they joined. */
    public List<MirroredPlayer> players() {
        return List.copyOf(players.values());
    }

    /** Empty until the first frame has come. */
    public Optional<MirroredPlayer> me() {
        return Optional.ofNullable(players.get(myId));
    }

    /** Applies one frame's message. */
    void apply(byte[] message) {
        frame++;
        reader.read(message);
        listener.frameEnded(this);
    }

    private void apply(ProtocolPart part) {
        if (part instanceof ProtocolPart.Send send) {
            listener.heard(senderOf(send.sender()), signals.get(send.signal()).decode(send.args()));
        } else if (part instanceof ProtocolPart.Removal removal) {
            listener.removed(Objects.requireNonNull(entities.remove(removal.entity()), "a removed entity"));
        } else if (part instanceof ProtocolPart.Frame next) {
            frame = next.number();
        } else if (part instanceof ProtocolPart.PlayerState state) {
            players.computeIfAbsent(state.id(), id -> new MirroredPlayer(state)).state = state;
        } else if (part instanceof ProtocolPart.PlayerLeft left) {
            players.remove(left.id());

        } else if (part instanceof ProtocolPart.SignalDefinition signal) {
            define(signal);
        } else if (part instanceof ProtocolPart.Reset reset) {
            reset(reset.me());
        } else {
            throw new IllegalArgumentException(
                    "a frame holds a " + part.getClass().getSimpleName());
        }
    }

    private void reset(int myId) {
        this.myId = myId;

        signals.clear();
        sendable.clear();
        entities.clear();
        players.clear();
        listener.reset();
    }

    private void define(ProtocolPart.SignalDefinition signal) {
        MessageType<Message> type = TypeDescriptions.message(signal.name(), signal.type());
        signals.add(type);
        if (signal.fromClients()) {
            sendable.put(signal.name(), type);
        }
    }

    private Object senderOf(long id) {
        return id == 0 ? this : Objects.requireNonNull(id > 0 ? entities.get(id) : players.get((int) -id), "a sender");
    }

    private final class Updater implements FrameReader.Handler {
        @Override
        public CompositeType fieldsOf(int number, ProtocolPart.ComponentDefinition definition) {
            return TypeDescriptions.fields(definition.type());
        }

        @Override
        public void spawned(long id, String template, List<FrameReader.Component> components) {
            var entity = new MirroredEntity(id, template, components);
            entities.put(id, entity);
            listener.spawned(entity);
        }

        @Override
        public void changed(long id, String component, String field, @Nullable Object value) {
            MirroredEntity entity = Objects.requireNonNull(entities.get(id));
            Objects.requireNonNull(entity.values.get(component)).compute(field, (name, old) -> value);
            listener.changed(entity, component, field, value);
        }

        @Override
        public void read(ProtocolPart part) {
            apply(part);
        }
    }

    /** Whether the game takes this signal, with just these arguments. */
    boolean takes(MessageType<Message> signal) {
        MessageType<Message> now = sendable.get(signal.name());
        return now != null && now.describe().equals(signal.describe());
    }

    /** The bytes of a client's signal. Throws {@link IllegalArgumentException} if the server would not take it. */
    byte[] encode(String signal, List<@Nullable Object> args) {
        MessageType<Message> type = typeOf(signal);
        return type.encode(new DeclaredArgs(type).toMessage(args));
    }

    /** Throws {@link IllegalArgumentException} if the game takes no such signal from clients. */
    MessageType<Message> typeOf(String signal) {
        MessageType<Message> type = sendable.get(signal);
        if (type == null) {
            throw new IllegalArgumentException("the signal is " + Text.quote(signal)
                    + Spelling.hint(signal, sendable.keySet()) + "; allowed: " + Text.quoteAll(sendable.keySet()));
        }
        return type;
    }

    @Override
    public String toString() {
        return "game";
    }
}
