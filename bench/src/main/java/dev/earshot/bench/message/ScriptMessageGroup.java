package dev.earshot.bench.message;

import dev.earshot.bench.harness.Bench;
import dev.earshot.bench.harness.Cost;
import dev.earshot.bench.harness.Group;
import dev.earshot.bench.harness.Mode;
import dev.earshot.bench.harness.ScriptCase;
import dev.earshot.bench.harness.Table;
import dev.earshot.bench.harness.Target;
import dev.earshot.bench.message.Samples.Kind;
import java.util.List;
import org.openjdk.jmh.runner.RunnerException;

/** One message in scripts, beside JSON on the same engine. */
public record ScriptMessageGroup(Kind kind) implements Group {
    @Override
    public String name() {
        return "message-script-" + kind.shortName;
    }

    @Override
    public String summary() {
        return kind.label + " to bytes and back, in scripts";
    }

    @Override
    public void run(Bench bench) throws RunnerException {
        for (Mode mode : bench.modes()) {
            Cost earshot = roundTrip(bench, mode, "earshot");
            Cost json = roundTrip(bench, mode, "json");
            new Table("Scripts " + mode, "Round trip")
                    .row("Earshot", earshot)
                    .row("JSON", json)
                    .print();
            if (mode == Mode.COMPILED) {
                Target.atMost(0.5, earshot.nanos() / json.nanos(), "time over JSON's");
            }
        }
    }

    private Cost roundTrip(Bench bench, Mode mode, String name) throws RunnerException {
        var script = new ScriptCase(
                "message/round-trip.js", name, List.of(Kind.values()).indexOf(kind));
        return bench.script(mode, script, kind == Kind.STATE ? 2 * Samples.COUNT : 128 * Samples.COUNT);
    }
}
