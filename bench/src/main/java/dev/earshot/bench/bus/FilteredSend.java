package dev.earshot.bench.bus;

import dev.earshot.bus.Bus;
import java.util.Arrays;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** One send on a bus where each receiver filters on a sender of its own. Some of the senders send, in turn. */
@State(Scope.Thread)
public class FilteredSend {
    @Param("100")
    public int receivers;

    @Param("100")
    public int sending;

    private Bus bus;
    private Hit hit;
    private Hearer[] hearers;
    private Object[] active;
    private int next;
    private long sends;

    @Setup
    public void subscribe() {
        bus = Bus.create();
        hit = new Hit(1);
        hearers = Hearer.mixed(receivers);
        var senders = new Object[receivers];
        for (int i = 0; i < receivers; i++) {
            senders[i] = new Object();
            bus.receive(hearers[i], senders[i], Hit.SIGNAL, hearers[i].handler());
        }
        int stride = receivers == sending ? 1 : receivers / sending + 1; // one more, so that all five classes hear
        active = new Object[sending];
        Arrays.setAll(active, i -> senders[i * stride % receivers]);
        System.gc(); // as in JavaSend
    }

    @Benchmark
    public void send() {
        next = next + 1 == active.length ? 0 : next + 1;
        bus.multicast(active[next], Hit.SIGNAL, hit);
        sends++;
    }

    @TearDown
    public void check() {
        long heard = Arrays.stream(hearers).mapToLong(hearer -> hearer.damage).sum();
        if (heard != sends) {
            throw new IllegalStateException(sends + " sends were heard " + heard + " times");
        }
    }
}
