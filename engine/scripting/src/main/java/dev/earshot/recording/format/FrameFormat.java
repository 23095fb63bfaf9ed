package dev.earshot.recording.format;

import dev.earshot.game.spi.Credentials;
import dev.earshot.game.spi.NetworkEvent;
import dev.earshot.recording.format.Frame.Change;
import dev.earshot.recording.format.Frame.Event;
import dev.earshot.recording.format.Frame.Rest;
import dev.earshot.recording.format.Frame.Send;
import java.util.List;

/**
 * The content of a frame's block. A host's calls have a block of their own.
 *
 * <pre>
 * frame:          | number, varint | network events | sends | rest | changes | failed, 1 byte | ending, signed |
 *                 | and if mods did anything: the names of the senders | the names of the mods switched off |
 * network event:  | kind, 1 byte | its fields, in the order of the record |
 * send:           | signal, name | player, varint | values |
 * rest:           | count, varint | unless that is 0: digest, u64 |
 * change:         | entity, varint | event, 1 byte | template, name | a name and a value for each field |
 * </pre>
 */
final class FrameFormat {
    private static final int CONNECTED = 0;
    private static final int DROPPED = 1;
    private static final int LEFT = 2;
    private static final int LATENCY = 3;
    private static final int INPUT = 4;
    private static final int FROM_ROOM = 5;

    /** Only for a newcomer who has some, since the first version of the format lacks it. */
    private static final int CONNECTED_WITH_CREDENTIALS = 6;

    private static final List<Event> EVENTS =
            List.of(Event.CHANGED, Event.SPAWNED, Event.REMOVED, Event.SPAWNED_AND_REMOVED);

    private FrameFormat() {}

    static void write(Encoder out, Frame frame) {
        out.varint(frame.number());
        out.list(frame.events(), event -> write(out, event));
        out.list(frame.sends(), send -> write(out, send));
        out.varint(frame.rest().count());
        if (frame.rest().count() > 0) {
            out.u64(frame.rest().digest());
        }
        out.list(frame.changes(), change -> write(out, change));
        out.u8(frame.failed() ? 1 : 0);
        out.signed(frame.ending());
        if (!frame.mods().equals(Frame.ModNotes.NONE)) {
            out.list(frame.mods().senders(), out::name);
            out.list(frame.mods().switchedOff(), out::name);
        }
    }

    static boolean hasCredentials(NetworkEvent event) {
        return event instanceof NetworkEvent.Connected connected
                && !connected.credentials().equals(Credentials.NONE);
    }

    static Frame read(Decoder in, List<HostCall> hostCalls) {
        return new Frame(
                in.varint(),
                hostCalls,
                in.list(() -> readEvent(in)),
                in.list(() -> new Send(in.name(), in.varint(Integer.MAX_VALUE), in.list(() -> ValueFormat.read(in)))),
                readRest(in),
                in.list(() -> readChange(in)),
                in.varint(1) == 1,
                (int) in.signed(),
                in.hasMore() ? new Frame.ModNotes(in.list(in::name), in.list(in::name)) : Frame.ModNotes.NONE);
    }

    static void write(Encoder out, Send send) {
        out.name(send.signal());
        out.varint(send.player());
        out.list(send.args(), arg -> ValueFormat.write(out, arg));
    }

    private static Rest readRest(Decoder in) {
        long count = in.varint();
        return count == 0 ? Rest.NONE : new Rest(count, in.u64());
    }

    private static void write(Encoder out, Change change) {
        out.varint(change.entity());
        out.u8(EVENTS.indexOf(change.event()));
        out.name(change.template());
        out.named(change.fields(), value -> ValueFormat.write(out, value));
    }

    private static Change readChange(Decoder in) {
        return new Change(
                in.varint(), EVENTS.get(in.varint(EVENTS.size() - 1)), in.name(), in.named(() -> ValueFormat.read(in)));
    }

    private static void write(Encoder out, NetworkEvent event) {
        if (event instanceof NetworkEvent.Input input) {
            begin(out, INPUT, input.seat());
            out.name(input.signal());
            out.bytes(input.args());
        } else if (event instanceof NetworkEvent.Connected connected) {
            write(out, connected);
        } else if (event instanceof NetworkEvent.Dropped dropped) {
            begin(out, DROPPED, dropped.seat());
        } else if (event instanceof NetworkEvent.Left left) {
            begin(out, LEFT, left.seat());
        } else if (event instanceof NetworkEvent.Latency latency) {
            begin(out, LATENCY, latency.seat());
            out.signed(latency.millis());
        } else {
            var signal = (NetworkEvent.FromRoom) event;
            out.u8(FROM_ROOM);
            out.name(signal.room());
            out.name(signal.signal());
            out.bytes(signal.args());
        }
    }

    private static void write(Encoder out, NetworkEvent.Connected connected) {
        Credentials shown = connected.credentials();
        boolean any = hasCredentials(connected);
        begin(out, any ? CONNECTED_WITH_CREDENTIALS : CONNECTED, connected.seat());
        out.text(connected.name());
        if (any) {
            out.text(shown.token());
            out.text(shown.subject());
            out.text(shown.claims());
        }
    }

    private static void begin(Encoder out, int kind, int seat) {
        out.u8(kind);
        out.signed(seat);
    }

    private static NetworkEvent readEvent(Decoder in) {
        return switch (in.u8()) {
            case CONNECTED -> new NetworkEvent.Connected((int) in.signed(), in.text());
            case CONNECTED_WITH_CREDENTIALS ->
                new NetworkEvent.Connected(
                        (int) in.signed(), in.text(), new Credentials(in.text(), in.text(), in.text()));
            case DROPPED -> new NetworkEvent.Dropped((int) in.signed());
            case LEFT -> new NetworkEvent.Left((int) in.signed());
            case LATENCY -> new NetworkEvent.Latency((int) in.signed(), (int) in.signed());
            case INPUT -> new NetworkEvent.Input((int) in.signed(), in.name(), in.bytes());
            case FROM_ROOM -> new NetworkEvent.FromRoom(in.name(), in.name(), in.bytes());
            default -> throw new Decoder.Malformed("an arrival is of no known kind");
        };
    }
}
