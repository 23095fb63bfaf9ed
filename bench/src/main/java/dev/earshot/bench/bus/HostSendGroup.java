package dev.earshot.bench.bus;

import dev.earshot.bench.harness.Bench;
import dev.earshot.bench.harness.Cost;
import dev.earshot.bench.harness.Group;
import dev.earshot.bench.harness.Mode;
import dev.earshot.bench.harness.Table;
import java.util.Map;
import org.openjdk.jmh.runner.RunnerException;

/** What an embedder pays to send into a scripted game. */
public final class HostSendGroup implements Group {
    @Override
    public String name() {
        return "bus-host";
    }

    @Override
    public String summary() {
        return "a Java host's send between the frames of a game that has scripts";
    }

    @Override
    public void run(Bench bench) throws RunnerException {
        var table = new Table("Scripts", "10 Java receivers", "Allocated", "10 script receivers");
        for (Mode mode : bench.modes()) {
            Cost java = bench.java(mode, HostSend.class, "send", Map.of("javaReceivers", 10));
            Cost script = bench.java(mode, HostSend.class, "send", Map.of("scriptReceivers", 10));
            table.row(mode.toString(), java, java.allocation(), script);
        }
        table.print();
    }
}
