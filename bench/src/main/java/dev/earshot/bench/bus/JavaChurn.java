package dev.earshot.bench.bus;

import java.util.Arrays;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** One frame in which receivers come and go between sends. {@code churn.js} does the same in scripts. */
@State(Scope.Thread)
public class JavaChurn {
    private static final int LIVE = 5000;
    private static final int SENDS = 10;
    private static final int REPLACED_BEFORE_A_SEND = 50;

    @Param("EARSHOT")
    public JavaContender bus;

    private final Hit hit = new Hit(1);
    private Hearer[] live;
    private JavaContender.Hits hits;
    private int dice = 1;
    private long heardByLeavers;
    private long frames;

    @Setup
    public void subscribe() {
        hits = bus.forHits();
        live = Hearer.mixed(LIVE);
        Arrays.stream(live).forEach(hits.subscribe());
    }

    @Benchmark
    public void frame() {
        for (int send = 0; send < SENDS; send++) {
            for (int i = 0; i < REPLACED_BEFORE_A_SEND; i++) {
                dice = dice * 1664525 + 1013904223;
                replace((dice >>> 8) % LIVE);
            }
            hits.send().accept(hit);
        }
        frames++;
    }

    private void replace(int index) {
        hits.leave().accept(live[index]);
        heardByLeavers += live[index].damage;
        live[index] = Hearer.of(index);
        hits.subscribe().accept(live[index]);
    }

    @TearDown
    public void check() {
        long heard = heardByLeavers
                + Arrays.stream(live).mapToLong(hearer -> hearer.damage).sum();
        if (heard != frames * SENDS * LIVE) {
            throw new IllegalStateException(frames + " frames made " + heard + " calls");
        }
    }
}
