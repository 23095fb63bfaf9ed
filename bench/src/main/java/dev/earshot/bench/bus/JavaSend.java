package dev.earshot.bench.bus;

import com.badlogic.gdx.ai.msg.MessageDispatcher;
import dev.earshot.bus.Bus;
import dev.earshot.bus.Sender;
import java.util.Arrays;
import java.util.function.Consumer;
import net.engio.mbassy.bus.SyncMessageBus;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** One send from Java to Java receivers. A JVM sees one contender only, so the call through {@code send} is inlined. */
@State(Scope.Thread)
public class JavaSend {
    /** The buses, each set up for its fastest synchronous delivery. */
    public enum Contender {
        EARSHOT("Earshot"),
        GUAVA("Guava EventBus"),
        GREENROBOT("greenrobot EventBus"),
        MBASSADOR("MBassador"),
        GDX_AI("gdx-ai"),
        LOOP("A loop over an array");

        final String label;

        Contender(String label) {
            this.label = label;
        }
    }

    private static final int HIT_CODE = 1;

    @Param("LOOP")
    public Contender contender;

    @Param("10")
    public int receivers;

    private Hit hit;
    private Hearer[] hearers;
    private Consumer<Hit> send;

    @Setup
    public void subscribe() {
        hit = new Hit(3);
        hearers = Hearer.mixed(receivers);
        send = switch (contender) {
            case EARSHOT -> earshot();
            case GUAVA -> guava();
            case GREENROBOT -> greenrobot();
            case MBASSADOR -> mbassador();
            case GDX_AI -> gdxAi();
            case LOOP -> this::loop;
        };
    }

    @Benchmark
    public void send() {
        send.accept(hit);
    }

    @TearDown
    public void check() {
        Hearer.checkAllHeard(hearers);
    }

    private Consumer<Hit> earshot() {
        Bus bus = Bus.create();
        Arrays.stream(hearers).forEach(hearer -> bus.receive(hearer, Sender.ANY, Hit.SIGNAL, hearer.handler()));
        return payload -> bus.multicast(this, Hit.SIGNAL, payload);
    }

    private Consumer<Hit> guava() {
        var bus = new com.google.common.eventbus.EventBus();
        Arrays.stream(hearers).forEach(bus::register);
        return bus::post;
    }

    private Consumer<Hit> greenrobot() {
        var bus = org.greenrobot.eventbus.EventBus.builder()
                .eventInheritance(false)
                .build();
        Arrays.stream(hearers).forEach(bus::register);
        return bus::post;
    }

    private Consumer<Hit> mbassador() {
        var bus = new SyncMessageBus<Hit>(error -> {
            throw new IllegalStateException(error.toString());
        });
        Arrays.stream(hearers).forEach(bus::subscribe);
        return bus::publish;
    }

    private Consumer<Hit> gdxAi() {
        var dispatcher = new MessageDispatcher();
        Arrays.stream(hearers).forEach(hearer -> dispatcher.addListener(hearer, HIT_CODE));
        return payload -> dispatcher.dispatchMessage(HIT_CODE, payload);
    }

    private void loop(Hit payload) {
        for (Hearer hearer : hearers) {
            hearer.onHit(payload);
        }
    }
}
