package dev.earshot.bench.message;

import dev.earshot.bench.message.Samples.Kind;
import dev.earshot.message.Codec;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.infra.Blackhole;

/** A value to a new array of bytes, and that to a new value. */
@State(Scope.Thread)
public class JavaRoundTrip {
    @Param("EARSHOT")
    public Contender contender;

    @Param("SERVER_INFO")
    public Kind kind;

    private Codec<Object> codec;
    private Object[] values;
    private int turn;

    @Setup
    public void prepare() {
        codec = contender.codec(kind);
        values = contender.values(kind).toArray();
    }

    @Benchmark
    public Object roundTrip(Blackhole network) {
        byte[] bytes = codec.encode(values[turn++ & (Samples.COUNT - 1)]);
        network.consume(bytes);
        return codec.decode(bytes);
    }

    @TearDown
    public void check() {
        for (Object value : values) {
            Object copy = codec.decode(codec.encode(value));
            if (!copy.equals(value)) {
                throw new IllegalStateException(value + " came back as " + copy);
            }
        }
    }
}
