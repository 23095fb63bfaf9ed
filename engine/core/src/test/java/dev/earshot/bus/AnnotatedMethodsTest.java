package dev.earshot.bus;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

@SuppressWarnings("UnusedMethod") // the bus calls them
class AnnotatedMethodsTest extends BusFixture {
    sealed interface Shape {}

    record Circle() implements Shape {}

    record Box() implements Shape {}

    class Base {
        @Receives
        void score(int points) {
            log.add("base " + points);
        }

        @Receives(value = "ping", once = true)
        private void first() {
            log.add("first");
        }
    }

    final class Hud extends Base implements Consumer<Integer> {
        @Override
        void score(int points) {
            log.add("hud " + points);
        }

        @Override
        @Receives(value = "score", priority = 1)
        public void accept(Integer points) {
            log.add("early " + points);
        }
    }

    @Test
    void methodsAreSubscribedOnceAndEndWithTheirObject() {
        var receiver = new Hud();
        bus.receiveAll(receiver, boss);
        bus.receiveAll(receiver, boss);
        assertThat(bus.multicast(boss, SCORE, 5)).isEqualTo(2);
        bus.multicast(boss, PING);
        bus.multicast(boss, PING);
        bus.multicast(level, SCORE, 6);
        bus.disconnect(receiver);
        bus.multicast(boss, SCORE, 7);
        assertThat(log).containsExactly("early 5", "hud 5", "first");
    }

    @Test
    void aResultIsAnAnswerAndAnExceptionIsReported() {
        bus.receiveAll(
                new Object() {
                    @Receives("score")
                    int doubled(int points) {
                        return 2 * points;
                    }

                    @Receives("score")
                    int failing(int points) throws IOException {
                        throw new IOException("no disk for " + points);
                    }
                },
                Sender.ANY);
        assertThat(bus.adjust(boss, Question.of(SCORE, int.class), 4)).isEqualTo(8);
        assertThat(failures.get(0).message()).isEqualTo("java.io.IOException: no disk for 8");
        assertThat(failures.get(0).location().orElseThrow()).startsWith("AnnotatedMethodsTest.java");
    }

    @Test
    void aMethodCanTakeOneSubtype() {
        var drawn = Signal.of("drawn", Shape.class);
        bus.receiveAll(
                new Object() {
                    @Receives(value = "drawn", type = Shape.class)
                    void circle(Circle circle) {
                        log.add(circle.toString());
                    }
                },
                boss);
        assertThat(bus.multicast(boss, drawn, new Box())).isZero();
        bus.multicast(boss, drawn, new Circle());
        assertThat(log).containsExactly("Circle[]");
        Object untyped = new Object() {
            @Receives
            void drawn(Box box) {
                log.add(box.toString());
            }
        };
        assertThatThrownBy(() -> bus.receiveAll(untyped, boss))
                .hasMessageEndingWith("give @Receives type = Shape.class");
    }

    static final class Faulty {
        @Receives
        void ping() {}

        @Receives
        static void shared() {}

        @Receives
        int two(int a, int b) {
            return a + b;
        }
    }

    @Test
    void everyWrongSignatureIsNamedAndNothingIsSubscribed() {
        assertThatThrownBy(() -> bus.receiveAll(new Faulty(), boss))
                .hasMessageContainingAll("Faulty.shared: it is static", "Faulty.two: it has 2 parameters");
        assertThatThrownBy(() -> bus.receiveAll(hud, boss)).hasMessage("java.lang.Object has no method with @Receives");
        bus.multicast(boss, Signal.of("score", String.class), "a string");
        assertThatThrownBy(() -> bus.receiveAll(new Hud(), boss))
                .hasMessageContaining("Hud.accept: \"score\" is given");
        assertThat(bus.receivers(PING, Sender.ANY)).isEmpty();
    }
}
