package dev.earshot.bench.bus;

import dev.earshot.bench.harness.WarmUp;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** Ten sends from one of twenty places, in the program that {@link ManySignalsSource} writes. */
@State(Scope.Thread)
public class ManySignals {
    /** Earshot gives a signal new code after some 17,000 sends, and a warm-up must not end just before that. */
    private static final int UNTIL_ALL_ARE_HOT = 400_000;

    /** The program for one bus. */
    public interface Program {
        /** Each receiver adds {@code amount} to its total. */
        void sendTen(int place, int amount);

        long total();
    }

    @Param("EARSHOT")
    public JavaContender bus;

    @Param("")
    public String classes;

    private Program program;
    private int place;
    private long sent;

    @Setup
    public void load() throws IOException, ReflectiveOperationException {
        var loader = new URLClassLoader(new URL[] {Path.of(classes).toUri().toURL()});
        program = loader.loadClass("Programs$" + bus.name())
                .asSubclass(Program.class)
                .getConstructor()
                .newInstance();
        System.gc(); // as in JavaSend
        for (int i = 0; i < UNTIL_ALL_ARE_HOT; i++) {
            sendTen();
        }
        WarmUp.untilCompiled(this::sendTen);
    }

    @Benchmark
    public void sendTen() {
        place = place + 1 == ManySignalsSource.PLACES ? 0 : place + 1;
        program.sendTen(place, place);
        sent += place;
    }

    @TearDown
    public void check() {
        if (program.total() != sent * ManySignalsSource.SENDS_AT_A_PLACE * ManySignalsSource.HEARD_BY) {
            throw new IllegalStateException("amounts of " + sent + " came to a total of " + program.total());
        }
    }
}
