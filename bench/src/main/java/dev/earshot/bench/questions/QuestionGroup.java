package dev.earshot.bench.questions;

import dev.earshot.bench.harness.Bench;
import dev.earshot.bench.harness.Group;
import dev.earshot.bench.harness.Mode;
import dev.earshot.bench.harness.ScriptCase;
import dev.earshot.bench.harness.SideBySide;
import dev.earshot.bench.harness.Table;
import dev.earshot.bench.harness.Target;
import dev.earshot.bench.harness.Trial;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;

/** A script's questions beside its multicast, and beside tapable's hooks on the same engine. */
public final class QuestionGroup implements Group, SideBySide.Trials {
    @Override
    public String name() {
        return "bus-questions";
    }

    @Override
    public String summary() {
        return "adjust and propose from a script to 10 receivers, and a send among 100 patterns";
    }

    @Override
    public List<Trial> open(Mode mode) {
        int batch = mode == Mode.COMPILED ? 20_000 : 2000;
        return Stream.of("multicasting", "amongPatterns", "adjusting", "proposing", "waterfall", "bail")
                .map(name -> Trial.of(name, new ScriptCase("bus/questions.js", name, 10), batch))
                .toList();
    }

    @Override
    public void run(Bench bench) throws IOException, InterruptedException {
        for (Mode mode : bench.modes()) {
            SideBySide costs = SideBySide.measure(bench, mode, QuestionGroup.class);
            new Table("Scripts " + mode, "Earshot", "tapable")
                    .row("`multicast`", costs.of("multicasting"), "")
                    .row("The same, with 100 patterns that do not match", costs.of("amongPatterns"), "")
                    .row("`adjust`, and `SyncWaterfallHook`", costs.of("adjusting"), costs.of("waterfall"))
                    .row("`propose`, and `SyncBailHook`", costs.of("proposing"), costs.of("bail"))
                    .print();
            Target.atMost(1.3, costs.ratio("adjusting", "multicasting"), mode + ": adjust's time over multicast's");
            Target.atMost(1.3, costs.ratio("proposing", "multicasting"), mode + ": propose's time over multicast's");
            Target.atMost(
                    1.05, costs.ratio("amongPatterns", "multicasting"), mode + ": time with patterns over without");
        }
    }
}
