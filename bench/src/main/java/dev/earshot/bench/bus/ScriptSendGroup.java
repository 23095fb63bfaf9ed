package dev.earshot.bench.bus;

import dev.earshot.bench.harness.Bench;
import dev.earshot.bench.harness.Cost;
import dev.earshot.bench.harness.Group;
import dev.earshot.bench.harness.Mode;
import dev.earshot.bench.harness.ScriptCase;
import dev.earshot.bench.harness.Table;
import dev.earshot.bench.harness.Target;
import org.openjdk.jmh.runner.RunnerException;

/** Earshot's scripts beside eventemitter3, on the same engine and in the same kind of game. */
public final class ScriptSendGroup implements Group {
    @Override
    public String name() {
        return "bus-script";
    }

    @Override
    public String summary() {
        return "one send from a script to script receivers of five classes";
    }

    @Override
    public void run(Bench bench) throws RunnerException {
        for (Mode mode : bench.modes()) {
            var table = new Table("Scripts " + mode, "1 receiver", "10 receivers", "1,000 receivers");
            Cost earshot = addRow(table, bench, mode, "Earshot", "earshot");
            Cost peer = addRow(table, bench, mode, "eventemitter3", "eventemitter3");
            table.print();
            Target.atMost(
                    mode == Mode.COMPILED ? 1.5 : 1,
                    earshot.nanos() / peer.nanos(),
                    mode + ", with 10 receivers, Earshot's time over eventemitter3's");
        }
    }

    /** Returns the cost with 10 receivers, which is all that a quick run measures. */
    private static Cost addRow(Table table, Bench bench, Mode mode, String label, String name) throws RunnerException {
        Cost ten = send(bench, mode, name, 10);
        if (bench.quick()) {
            table.row(label, "", ten, "");
        } else {
            table.row(label, send(bench, mode, name, 1), ten, send(bench, mode, name, 1000));
        }
        return ten;
    }

    private static Cost send(Bench bench, Mode mode, String name, int receivers) throws RunnerException {
        return bench.script(mode, new ScriptCase("bus/send.js", name, receivers), 20_000 / receivers);
    }
}
