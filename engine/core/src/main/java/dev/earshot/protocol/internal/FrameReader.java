package dev.earshot.protocol.internal;

import dev.earshot.message.CompositeType;
import dev.earshot.message.LeafType;
import dev.earshot.message.internal.wire.ValueStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Reads the messages that a server sends one client, a frame at a time. They must come in order, from the first. */
public final class FrameReader {
    private static final int MAX_GAP = 1 << 30;

    public record Component(String name, CompositeType fields) {}

    public interface Handler {
        /** The type of the component that has this number since the last reset. */
        CompositeType fieldsOf(int number, ProtocolPart.ComponentDefinition definition);

        void spawned(long entity, String template, List<Component> components);

        void changed(long entity, String component, String field, @Nullable Object value);

        /** Any part but a component's definition. */
        void read(ProtocolPart part);
    }

    private final Handler handler;
    private final List<Component> defined = new ArrayList<>();
    private final Map<Long, List<Component>> entities = new HashMap<>();

    public FrameReader(Handler handler) {
        this.handler = handler;
    }

    public void read(byte[] message) {
        for (ByteBuffer rest = ByteBuffer.wrap(message); rest.hasRemaining(); ) {
            if (PartCodec.atChanges(rest)) {
                var run = new ValueStream(Arrays.copyOfRange(message, rest.position(), message.length));
                readChanges(run);
                rest.position(rest.position() + run.offset());
            } else {
                read(PartCodec.read(rest));
            }
        }
    }

    private void read(ProtocolPart part) {
        if (part instanceof ProtocolPart.ComponentDefinition definition) {
            defined.add(new Component(definition.name(), handler.fieldsOf(defined.size(), definition)));
            return;
        }
        if (part instanceof ProtocolPart.Removal removal) {
            entities.remove(removal.entity());
        } else if (part instanceof ProtocolPart.Reset) {
            defined.clear();
            entities.clear();
        }
        handler.read(part);
    }

    private void readChanges(ValueStream run) {
        for (long id = 1; run.bit(); id++) {
            int gap;
            do {
                gap = run.gap(MAX_GAP);
                id += gap;
            } while (gap == MAX_GAP);
            List<Component> known = entities.get(id);
            for (Component component : known != null ? known : readSpawn(run, id)) {
                if (run.bit()) {
                    readFields(run, id, component);
                }
            }
        }
    }

    private List<Component> readSpawn(ValueStream run, long id) {
        String template = (String) Objects.requireNonNull(run.value(LeafType.STRING));
        List<Component> components = new ArrayList<>();
        for (int left = count(run); left > 0; left--) {
            components.add(defined.get(count(run)));
        }
        entities.put(id, components);
        handler.spawned(id, template, components);
        return components;
    }

    private static int count(ValueStream run) {
        return Math.toIntExact((Long) Objects.requireNonNull(run.value(LeafType.U32)));
    }

    private void readFields(ValueStream run, long id, Component component) {
        var changed = new ArrayList<CompositeType.Field>();
        for (CompositeType.Field field : component.fields.fields()) {
            if (run.bit()) {
                changed.add(field);
            }
        }
        for (CompositeType.Field field : changed) {
            handler.changed(id, component.name, field.name(), run.value(field.type()));
        }
    }
}
