package dev.earshot.recording.format;

import dev.earshot.bus.spi.HostVerb;
import java.util.List;

/** One piece of a Java host's input, with the subject and values that {@link HostVerb} describes. */
public record HostCall(HostVerb verb, HostValue subject, List<HostValue> values) {
    void write(Encoder out) {
        out.name(verb.name());
        subject.write(out);
        out.list(values, value -> value.write(out));
    }

    static HostCall read(Decoder in) {
        return new HostCall(verbNamed(in.name()), HostValue.read(in), in.list(() -> HostValue.read(in)));
    }

    private static HostVerb verbNamed(String name) {
        try {
            return HostVerb.valueOf(name);
        } catch (IllegalArgumentException unknown) {
            throw new Decoder.Malformed("a host's call is of no known kind");
        }
    }
}
