package dev.earshot.bus;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;

class BusInboxTest extends BusFixture {
    @Test
    void aWorkersMessagesArriveInOrderAndAStepTakesOnlySoMany() throws InterruptedException {
        var slow = builder().messagesPerFrame(2).build();
        slow.receive(hud, boss, SCORE, note("score"));
        var worker = new Thread(() -> List.of(1, 2, 3).forEach(n -> slow.inbox().offer(boss, SCORE, n)));
        worker.start();
        worker.join();
        slow.step();
        assertThat(log).containsExactly("score:1", "score:2");
        slow.step();
        assertThat(log).endsWith("score:3");
        slow.close();
        assertThat(slow.inbox().offer(boss, PING)).isFalse();
    }

    @Test
    void aStepTakesAtLeastOne() {
        assertThatThrownBy(() -> builder().messagesPerFrame(0)).hasMessage("messagesPerFrame is 0; allowed: 1 or more");
    }
}
