package dev.earshot.bench.bus;

import dev.earshot.bench.harness.Bench;
import dev.earshot.bench.harness.Cost;
import dev.earshot.bench.harness.Group;
import dev.earshot.bench.harness.Heap;
import dev.earshot.bench.harness.ScriptCase;
import dev.earshot.bench.harness.ScriptGame;
import dev.earshot.bench.harness.Table;
import dev.earshot.bench.harness.Target;
import dev.earshot.bench.harness.WarmUp;
import dev.earshot.bus.Bus;
import dev.earshot.bus.Sender;
import dev.earshot.bus.Signal;
import java.io.IOException;
import java.lang.ref.Reference;
import java.util.Arrays;
import java.util.function.IntConsumer;

/** Whether the bus lets go of all that it held, its own grown tables included. */
public final class HeapGroup implements Group {
    @Override
    public String name() {
        return "bus-heap";
    }

    @Override
    public String summary() {
        return "the heap after a million subscriptions have come and gone";
    }

    private static final int MILLION = 1_000_000;

    /** Small, so that whatever the bus grows to and keeps is still missing from the first weighing. */
    private static final int WARM_UP_SIZE = 1000;

    /** One way to make and end subscriptions. Every other one filters on a sender of its own. */
    private record Churn(IntConsumer oneAtATime, IntConsumer subscribeAll, Runnable disconnectAll) {}

    @Override
    public void run(Bench bench) throws IOException, InterruptedException {
        var table = new Table("Subscriptions", "Each, made and ended", "Heap while held", "Heap afterwards");
        long worst = addRows(table, "Java", new JavaChurn().churn());
        try (var script = ScriptGame.open(new ScriptCase("bus/churn.js", "churn", 0), 0)) {
            Bus bus = script.game().bus();
            var churn = new Churn(
                    count -> bus.multicast(this, Signal.of("oneAtATime", Integer.class), count),
                    count -> bus.multicast(this, Signal.of("subscribeAll", Integer.class), count),
                    () -> bus.multicast(this, Signal.of("disconnectAll")));
            worst = Math.max(worst, addRows(table, "Scripts " + bench.ownMode(), churn));
        }
        table.print();
        Target.atMost(1, Heap.mebibytes(worst), "the most that stayed on the heap, in MiB,");
    }

    /** Returns the most bytes that were left behind. */
    private static long addRows(Table table, String label, Churn churn) {
        WarmUp.untilCompiled(() -> {
            churn.oneAtATime.accept(WARM_UP_SIZE);
            churn.subscribeAll.accept(WARM_UP_SIZE);
            churn.disconnectAll.run();
        });
        long before = weigh(churn);
        long nanos = time(() -> churn.oneAtATime.accept(MILLION));
        long between = weigh(churn);
        table.row(label + ", one at a time", each(nanos), "", Heap.change(between - before));

        nanos = time(() -> churn.subscribeAll.accept(MILLION));
        long held = Heap.used();
        nanos += time(churn.disconnectAll);
        long after = weigh(churn);
        table.row(label + ", all at once", each(nanos), Heap.change(held - between), Heap.change(after - between));
        return Math.max(between - before, after - between);
    }

    private static long weigh(Churn churn) {
        try {
            return Heap.usedAtRest();
        } finally {
            Reference.reachabilityFence(churn);
        }
    }

    private static long time(Runnable work) {
        long start = System.nanoTime();
        work.run();
        return System.nanoTime() - start;
    }

    private static String each(long nanos) {
        return Cost.time(nanos / (double) MILLION);
    }

    private static final class JavaChurn {
        private final Bus bus = Bus.create();
        private Object[] held = {};

        Churn churn() {
            return new Churn(this::oneAtATime, this::subscribeAll, this::disconnectAll);
        }

        private void oneAtATime(int count) {
            for (int i = 0; i < count; i++) {
                bus.disconnect(subscribe(i));
            }
        }

        private void subscribeAll(int count) {
            held = new Object[count];
            Arrays.setAll(held, this::subscribe);
        }

        private void disconnectAll() {
            Arrays.stream(held).forEach(bus::disconnect);
            held = new Object[0];
        }

        private Object subscribe(int index) {
            var ship = new Hearer.Ship();
            bus.receive(ship, index % 2 == 0 ? Sender.ANY : ship, Hit.SIGNAL, ship.handler());
            return ship;
        }
    }
}
