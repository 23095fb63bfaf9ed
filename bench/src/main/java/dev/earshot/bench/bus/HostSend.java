package dev.earshot.bench.bus;

import dev.earshot.bench.harness.ScriptCase;
import dev.earshot.bench.harness.ScriptGame;
import dev.earshot.bench.harness.WarmUp;
import dev.earshot.bus.Bus;
import dev.earshot.bus.Sender;
import java.io.IOException;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** One send from Java, outside any frame, in a game whose scripts have started. */
@State(Scope.Thread)
public class HostSend {
    @Param("0")
    public int javaReceivers;

    @Param("0")
    public int scriptReceivers;

    private ScriptGame script;
    private Bus bus;
    private Hearer[] hearers;
    private Hit hit;

    @Setup
    public void open() throws IOException, InterruptedException {
        script = ScriptGame.open(new ScriptCase("bus/send.js", "listening", scriptReceivers), 0);
        bus = script.game().bus();
        hit = new Hit(1);
        hearers = Hearer.mixed(javaReceivers);
        for (Hearer hearer : hearers) {
            bus.receive(hearer, Sender.ANY, Hit.SIGNAL, hearer.handler());
        }
        WarmUp.untilCompiled(this::send);
    }

    @Benchmark
    public int send() {
        return bus.multicast(this, Hit.SIGNAL, hit);
    }

    @TearDown
    public void close() {
        Hearer.checkAllHeard(hearers);
        script.close();
    }
}
