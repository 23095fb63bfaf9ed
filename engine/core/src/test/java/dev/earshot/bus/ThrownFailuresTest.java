package dev.earshot.bus;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.slf4j.Logger;

class ThrownFailuresTest {
    private static final Signal<Integer> HIT = Signal.of("hit", Integer.class);
    private static final Object BOSS = new Object();

    private final AssertionError failed = new AssertionError("expected 6 but was 5");
    private final List<Object> seen = new ArrayList<>();

    private void failOnHit(Bus bus, Throwable thrown) {
        bus.receive(new Object(), Sender.ANY, HIT, damage -> {
            if (thrown instanceof Error error) {
                throw error;
            }
            throw (RuntimeException) thrown;
        });
    }

    static Stream<Consumer<StandaloneBus>> waysToSend() {
        return Stream.of(
                bus -> bus.multicast(BOSS, HIT, 5),
                bus -> bus.ask(BOSS, Question.of(HIT, String.class), 5),
                bus -> {
                    bus.post(BOSS, HIT, 5);
                    bus.step();
                },
                bus -> {
                    bus.inbox().offer(BOSS, HIT, 5);
                    bus.step();
                });
    }

    @ParameterizedTest
    @MethodSource("waysToSend")
    void aFailedAssertionIsThrownEachTimeOnceAllReceiversHaveRun(Consumer<StandaloneBus> send) {
        try (var bus = Bus.builder().throwFailures().onFailure(failure -> {}).build()) {
            failOnHit(bus, failed);
            bus.receive(this, Sender.ANY, HIT, seen::add);
            assertThatThrownBy(() -> send.accept(bus)).isSameAs(failed);
            assertThatThrownBy(() -> send.accept(bus)).isSameAs(failed);
            assertThat(seen).containsExactly(5, 5);
        }
    }

    @ParameterizedTest
    @MethodSource("waysToSend")
    void withoutTheOptionNothingIsThrown(Consumer<StandaloneBus> send) {
        try (var bus = Bus.builder()
                .onFailure(failure -> seen.add(failure.cause().orElseThrow()))
                .build()) {
            failOnHit(bus, failed);
            send.accept(bus);
            assertThat(seen).containsExactly(failed);
        }
    }

    @Test
    void withNoHandlerEveryFailureIsThrownByTheOutermostCall() {
        var boom = new IllegalStateException("boom");
        try (var bus = Bus.builder().throwFailures().build()) {
            failOnHit(bus, boom);
            failOnHit(bus, failed);
            bus.receive(this, Sender.ANY, Signal.of("go"), none -> seen.add(bus.multicast(BOSS, HIT, 5)));
            assertThatThrownBy(() -> bus.multicast(BOSS, Signal.of("go")))
                    .isInstanceOf(AssertionError.class)
                    .hasMessageContainingAll("boom", "received \"hit\"")
                    .hasCause(boom)
                    .hasSuppressedException(failed);
            assertThat(seen).containsExactly(2);
        }
    }

    @Test
    void aHandlerTakesTheFailuresThatATestExpects() {
        Consumer<Failure> expectsBoom = failure -> assertThat(failure.message()).contains("boom");
        try (var bus = Bus.builder().throwFailures().onFailure(expectsBoom).build()) {
            failOnHit(bus, new IllegalStateException("boom"));
            assertThat(bus.multicast(BOSS, HIT, 5)).isOne();
            bus.clear();
            failOnHit(bus, new IllegalStateException("crash"));
            assertThatThrownBy(() -> bus.multicast(BOSS, HIT, 5))
                    .isInstanceOf(AssertionError.class)
                    .hasMessageContainingAll("crash", "to contain");
        }
    }

    @Test
    void closeThrowsWhatFailsThenAndStillCloses() {
        Consumer<Failure> expectsNoRepeats =
                failure -> assertThat(failure.repeats()).isZero();
        var bus = Bus.builder().throwFailures().onFailure(expectsNoRepeats).build();
        failOnHit(bus, new IllegalStateException("boom"));
        bus.multicast(BOSS, HIT, 5);
        bus.multicast(BOSS, HIT, 5);
        assertThatThrownBy(bus::close).isInstanceOf(AssertionError.class).hasMessageContaining("1L");
        assertThatThrownBy(bus::step).hasMessageContaining("closed");
    }

    /** Fails once on a default bus, and once in a handler. */
    public static final class Host implements Runnable {
        @Override
        public void run() {
            Consumer<Failure> broken = failure -> {
                throw new AssertionError("in the handler");
            };
            for (StandaloneBus bus :
                    List.of(Bus.create(), Bus.builder().onFailure(broken).build())) {
                bus.receive(this, Sender.ANY, Signal.of("go"), none -> {
                    throw new IllegalStateException("in the receiver");
                });
                bus.multicast(this, Signal.of("go"));
            }
        }
    }

    @Test
    void withNoSlf4jProviderFailuresGoToStandardError() throws Exception {
        URL[] withoutProvider = Stream.of(Bus.class, Logger.class, Host.class)
                .map(type -> type.getProtectionDomain().getCodeSource().getLocation())
                .toArray(URL[]::new);
        var printed = new ByteArrayOutputStream();
        PrintStream before = System.err;
        try (var loader = new URLClassLoader(withoutProvider, ClassLoader.getPlatformClassLoader())) {
            System.setErr(new PrintStream(printed, true, UTF_8));
            ((Runnable) loader.loadClass(Host.class.getName()).getConstructor().newInstance()).run();
        } finally {
            System.setErr(before);
        }
        assertThat(printed.toString(UTF_8))
                .containsPattern("(?m)^ThrownFailuresTest.java:\\d+: java.lang.IllegalStateException: in the receiver")
                .contains("No SLF4J providers", "the failure handler threw", "AssertionError: in the handler");
    }
}
