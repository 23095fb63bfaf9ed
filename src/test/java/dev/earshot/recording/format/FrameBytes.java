package dev.earshot.recording.format;

import java.util.List;
import java.util.Optional;

/** Encodes one frame with no file around it, for tests in other packages. */
public final class FrameBytes {
    private FrameBytes() {}

    public static byte[] of(Frame frame) {
        return Encoder.standalone(out -> FrameFormat.write(out, frame));
    }

    /** Empty if the decoder refuses the bytes as malformed. */
    public static Optional<Frame> decode(byte[] bytes) {
        try {
            return Optional.of(new Decoder().read(bytes, in -> FrameFormat.read(in, List.of())));
        } catch (Decoder.Malformed expected) {
            return Optional.empty();
        }
    }
}
