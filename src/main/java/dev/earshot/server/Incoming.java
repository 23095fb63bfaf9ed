package dev.earshot.server;

import dev.earshot.common.Limit;
import dev.earshot.common.Limits;
import dev.earshot.protocol.internal.Part;
import dev.earshot.protocol.internal.Parts;
import io.netty.buffer.ByteBufUtil;
import io.netty.handler.codec.http.websocketx.BinaryWebSocketFrame;
import io.netty.handler.codec.http.websocketx.ContinuationWebSocketFrame;
import io.netty.handler.codec.http.websocketx.CorruptedWebSocketFrameException;
import io.netty.handler.codec.http.websocketx.TextWebSocketFrame;
import io.netty.handler.codec.http.websocketx.WebSocketCloseStatus;
import io.netty.handler.codec.http.websocketx.WebSocketFrame;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** Makes parts of a client's WebSocket frames, and throws an {@link Offence} at whatever is wrong with them. */
final class Incoming {
    static final int LONGEST_CONTROL_FRAME = 125;

    private final Limits limits;
    private final int mostBytes;
    private final ByteArrayOutputStream fragments = new ByteArrayOutputStream(0);

    /** Frames that end no message pass by the inbox, which slows all others down, so they are counted here. */
    private int looseFrames;

    private int millisCounted;

    Incoming(Limits limits) {
        this.limits = limits;
        mostBytes = limits.get(Limit.CLIENT_MESSAGE_BYTES);
    }

    void tick(int millis) {
        millisCounted += millis;
        if (millisCounted >= 1000) {
            millisCounted = 0;
            looseFrames = 0;
        }
    }

    /** Returns the part that this frame completes, if any. */
    @Nullable
    Part add(WebSocketFrame frame) {
        if (frame instanceof TextWebSocketFrame) {
            throw Offence.badInput("a message is text; allowed: binary");
        }
        if (frame instanceof BinaryWebSocketFrame || frame instanceof ContinuationWebSocketFrame) {
            if (frame.content().readableBytes() > mostBytes - fragments.size()) {
                throw tooLarge();
            }
            fragments.writeBytes(ByteBufUtil.getBytes(frame.content()));
            if (frame.isFinalFragment()) {
                byte[] message = fragments.toByteArray();
                fragments.reset();
                return decode(ByteBuffer.wrap(message));
            }
        }
        if (++looseFrames > limits.get(Limit.LOOSE_FRAMES)) {
            throw Offence.tooMuch("too many pings, pongs and fragments came in a second", Limit.LOOSE_FRAMES, limits);
        }
        return null;
    }

    private static Part decode(ByteBuffer message) {
        Part part;
        try {
            part = Parts.read(message);
        } catch (IllegalArgumentException bad) {
            throw Offence.badInput("a message cannot be read: " + bad.getMessage());
        }
        if (message.hasRemaining()) {
            throw Offence.badInput("a message runs on after its part; allowed: one part");
        }
        return part;
    }

    Offence offenceOf(CorruptedWebSocketFrameException corrupt) {
        return corrupt.closeStatus().equals(WebSocketCloseStatus.MESSAGE_TOO_BIG)
                ? tooLarge()
                : Offence.badInput("a WebSocket frame cannot be read: " + corrupt.getMessage());
    }

    private Offence tooLarge() {
        return Offence.tooMuch("a message has too many bytes", Limit.CLIENT_MESSAGE_BYTES, limits);
    }
}
