package dev.earshot.bus;

import static dev.earshot.bus.Sender.ANY;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeoutException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TimeTest extends BusFixture {
    @Test
    void postsAndTimersFireInTheirFrameInTheOrderMade() {
        bus.receive(hud, ANY, SCORE, note("n"));
        bus.postAfter(0.3, boss, SCORE, 30);
        bus.postAfter(0, boss, SCORE, 10);
        bus.post(boss, SCORE, 11);
        bus.postAfter(0.1, boss, SCORE, 12);
        bus.postAfter(0.11, boss, SCORE, 20);
        bus.postAfter(1e300, boss, SCORE, 99);
        bus.post(boss, SCORE, 98).cancel();
        for (int frame = 1; frame <= 4; frame++) {
            bus.step();
            log.add("|");
        }
        assertThat(String.join(" ", log)).isEqualTo("n:10 n:11 n:12 | n:20 | n:30 | |");
    }

    @Test
    void aWaitSettlesWhenTheOutermostSendIsDone() {
        CompletableFuture<Received<Integer>> next = bus.nextSignal(hud, boss, SCORE);
        bus.receive(level, ANY, SCORE, n -> log.add("done " + next.isDone()));
        assertThat(bus.multicast(boss, SCORE, 7)).isEqualTo(2);
        assertThat(log).containsExactly("done false");
        assertThat(next).isCompletedWithValue(new Received<>(boss, 7));
    }

    @Test
    void aWaitWhoseReceiverGoesBeforeItSettlesIsCancelled() {
        var next = bus.nextSignal(hud, ANY, PING);
        bus.receive(level, ANY, PING, nothing -> bus.disconnect(hud));
        bus.multicast(boss, PING);
        assertThat(next).isCancelled();
    }

    @Test
    void aWaitHearsADisconnectedSendersPendingSendsButIsCancelledIfThereAreNone() {
        var posted = bus.nextSignal(hud, boss, SCORE);
        var silent = bus.nextSignal(hud, boss, PING);
        bus.post(boss, SCORE, 1);
        bus.disconnect(boss);
        assertThat(silent).isCancelled();
        assertThat(posted).isNotDone();
        bus.step();
        assertThat(posted).isCompletedWithValue(new Received<>(boss, 1));
    }

    @Test
    void delaysAndTimeoutsCountFrames() {
        var delay = bus.delay(hud, 0.2);
        var next = bus.nextSignal(hud, ANY, PING, 0.3);
        bus.step();
        assertThat(delay).isNotDone();
        bus.step();
        assertThat(delay).isCompleted();
        assertThat(next).isNotDone();
        bus.step();
        assertThatThrownBy(next::join).hasCauseInstanceOf(TimeoutException.class);
        assertThat(bus.multicast(boss, PING)).isZero();
    }

    @Test
    void cancellingTheFutureEndsTheWait() {
        bus.nextSignal(hud, ANY, PING).cancel(false);
        assertThat(bus.multicast(boss, PING)).isZero();
    }

    @ParameterizedTest
    @CsvSource({"1, 0.3, 3", "0.5, 0.3, 6", "0.1, 0.3, 30", "0.3, 0.9, 30", "2, 0.3, 2", "100, 0.3, 1", "0.25, 0, 4"})
    void theScaleStretchesATimerWheneverItIsSet(double scale, double seconds, int frames) {
        bus.setTimeScale(scale);
        for (int round = 0; round < 1000; round++) {
            Handle timer = bus.postAfter(seconds, boss, PING);
            steps(frames - 1);
            assertThat(timer.remaining()).isPositive();
            bus.step();
            assertThat(timer.active()).isFalse();
        }
    }

    @Test
    void remainingCountsGameTimeDownToTheFrameThatFires() {
        Handle timer = bus.postAfter(0.35, boss, PING);
        assertThat(timer.remaining()).isEqualTo(0.4);
        bus.setTimeScale(0.5);
        steps(3);
        assertThat(timer.remaining()).isEqualTo(0.25);
        bus.setTimeScale(0);
        steps(3);
        assertThat(timer.remaining()).isEqualTo(0.25);
        timer.cancel();
        assertThat(timer.remaining()).isZero();
        assertThat(bus.post(boss, PING).remaining()).isZero();
        assertThat(bus.receive(hud, ANY, PING, note("n")).remaining()).isZero();
    }

    @Test
    void realTimeIgnoresTheScale() {
        bus.setTimeScale(0);
        var inGameTime = bus.delay(hud, 0.1);
        var delay = bus.delay(hud, 0.2, TimeBase.REAL);
        var next = bus.nextSignal(hud, ANY, PING, 0.2, TimeBase.REAL);
        bus.step();
        assertThat(delay).isNotDone();
        assertThat(next).isNotDone();
        bus.step();
        assertThat(delay).isCompleted();
        assertThatThrownBy(() -> next.getNow(null)).hasCauseInstanceOf(TimeoutException.class);
        assertThat(inGameTime).isNotDone();
    }

    @ParameterizedTest
    @ValueSource(doubles = {-1, Double.NaN, Double.POSITIVE_INFINITY})
    void aBadScaleIsRefused(double scale) {
        assertThatThrownBy(() -> bus.setTimeScale(scale))
                .hasMessage("the time scale is " + scale + "; allowed: a finite number, 0 or more");
        assertThat(bus.timeScale()).isOne();
    }

    @Test
    void closeCancelsWaits() {
        var delay = bus.delay(hud, 5);
        bus.close();
        assertThat(delay).isCancelled();
    }
}
