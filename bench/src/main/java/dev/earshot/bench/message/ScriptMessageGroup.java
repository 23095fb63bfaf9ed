package dev.earshot.bench.message;

import dev.earshot.bench.harness.Bench;
import dev.earshot.bench.harness.Cost;
import dev.earshot.bench.harness.Group;
import dev.earshot.bench.harness.Mode;
import dev.earshot.bench.harness.ScriptCase;
import dev.earshot.bench.harness.Table;
import dev.earshot.bench.harness.Target;
import dev.earshot.bench.message.Samples.Kind;
import java.util.EnumMap;
import org.openjdk.jmh.runner.RunnerException;

/** Messages in scripts, beside JSON on the same engine. */
public final class ScriptMessageGroup implements Group {
    @Override
    public String name() {
        return "message-script";
    }

    @Override
    public String summary() {
        return "a message to bytes and back, in scripts";
    }

    @Override
    public void run(Bench bench) throws RunnerException {
        for (Mode mode : bench.modes()) {
            var table = new Table("Scripts " + mode, "Earshot", "JSON");
            var gains = new EnumMap<Kind, Double>(Kind.class);
            for (Kind kind : Kind.RECORDS) {
                Cost earshot = roundTrip(bench, mode, kind, "earshot");
                Cost json = roundTrip(bench, mode, kind, "json");
                table.row(kind.label, earshot, json);
                gains.put(kind, json.nanos() / earshot.nanos());
            }
            table.print();
            if (mode == Mode.COMPILED) {
                gains.forEach(
                        (kind, gain) -> Target.atLeast(5, gain, kind.label + ", compiled: JSON's time over Earshot's"));
            }
        }
    }

    private static Cost roundTrip(Bench bench, Mode mode, Kind kind, String name) throws RunnerException {
        var script = new ScriptCase("message/round-trip.js", name, Kind.RECORDS.indexOf(kind));
        return bench.script(mode, script, kind == Kind.STATE ? 2 * Samples.COUNT : 128 * Samples.COUNT);
    }
}
