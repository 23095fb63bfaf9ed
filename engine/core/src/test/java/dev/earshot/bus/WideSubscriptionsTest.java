package dev.earshot.bus;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.earshot.common.Limit;
import dev.earshot.common.LimitException;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

class WideSubscriptionsTest extends BusFixture {
    sealed interface Shape {}

    record Circle(int radius) implements Shape {}

    record Box(int width) implements Shape {}

    private static final Signal<Shape> DRAWN = Signal.of("drawn", Shape.class);

    private final Observer noteName = (signal, sender, args) -> log.add(signal + args);

    @Test
    void otherSubtypesAreNotCountedAndDoNotEndAOnce() {
        bus.receive(hud, boss, DRAWN.only(Circle.class), circle -> log.add("r" + circle.radius()), ReceiveOptions.ONCE);
        var box = bus.nextSignal(level, boss, DRAWN.only(Box.class));
        assertThat(bus.multicast(boss, DRAWN, new Box(1))).isEqualTo(1);
        assertThat(bus.multicast(boss, DRAWN, new Box(2))).isZero();
        assertThat(bus.multicast(boss, DRAWN, new Circle(3))).isEqualTo(1);
        assertThat(log).containsExactly("r3");
        assertThat(box.join().payload()).isEqualTo(new Box(1));
    }

    @Test
    void oneHandlerCanTakeTwoSubtypes() {
        Consumer<Object> handler = note("any");
        var circles = bus.receive(hud, boss, DRAWN.only(Circle.class), handler);
        assertThat(bus.receive(hud, boss, DRAWN.only(Circle.class), handler)).isSameAs(circles);
        assertThat(bus.receive(hud, boss, DRAWN.only(Box.class), handler)).isNotSameAs(circles);
    }

    @Test
    void onlyTheStarIsSpecialInAPattern() {
        bus.receiveMatching(hud, Sender.ANY, "a.?*z", noteName);
        for (String name : List.of("a.?z", "a.bz", "ax?z", "a.?zz", "a.?\nz", "a.?za")) {
            bus.multicast(boss, Signal.of(name));
        }
        assertThat(log).containsExactly("a.?z[]", "a.?zz[]", "a.?\nz[]");
    }

    @Test
    void aPatternUsesNoNameAndPassesStrict() {
        try (var strict = builder().strict(true).build()) {
            strict.receiveMatching(hud, Sender.ANY, "*", noteName);
            strict.declare(SCORE, SignalOptions.DEFAULT);
            strict.multicast(boss, SCORE, 7);
        }
        assertThat(log).containsExactly("score[7]");
    }

    @Test
    void aPatternHearsNamesThatComeAndGo() {
        int[] heard = {0};
        bus.receiveMatching(hud, boss, "hit:*", (signal, sender, args) -> heard[0]++);
        for (int i = 0; i < 20_000; i++) {
            bus.multicast(boss, Signal.of("hit:" + i % 10_000));
        }
        assertThat(heard[0]).isEqualTo(20_000);
    }

    @Test
    void onlyPatternsInUseCountTowardsTheirLimit() {
        try (var small = builder().limit(Limit.PATTERNS, 2).build()) {
            small.receiveMatching(hud, boss, "s*", noteName);
            for (int i = 0; i < 10; i++) {
                small.receiveMatching(hud, boss, "sc*" + "*".repeat(i), noteName)
                        .cancel();
            }
            small.receiveMatching(hud, boss, "*e", noteName);
            assertThatThrownBy(() -> small.receiveMatching(hud, boss, "*", noteName))
                    .isInstanceOf(LimitException.class);
            assertThat(small.multicast(boss, SCORE, 1)).isEqualTo(2);
        }
    }
}
