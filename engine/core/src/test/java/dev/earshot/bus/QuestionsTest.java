package dev.earshot.bus;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;

class QuestionsTest extends BusFixture {
    record Hit(int damage, String kind) {
        Hit {
            if (damage < 0) {
                throw new IllegalArgumentException("negative");
            }
        }
    }

    private static final Signal<Hit> HIT = Signal.of("hit", Hit.class);
    private static final Question<Hit, Integer> DAMAGE = Question.of(HIT, int.class);
    private static final Question<Void, Boolean> MAY_PING = Question.of(PING, boolean.class);

    @Test
    void adjustReplacesTheFirstComponentOfARecord() {
        bus.answer(hud, boss, DAMAGE, hit -> hit.damage() - 2);
        bus.answer(level, boss, DAMAGE, hit -> -1);
        bus.receive(level, boss, HIT, note("heard"));
        assertThat(bus.adjust(boss, DAMAGE, new Hit(10, "fire"))).isEqualTo(8);
        assertThat(log).containsExactly("heard:Hit[damage=8, kind=fire]");
        assertThat(failures)
                .singleElement()
                .matches(failure -> failure.message().contains("negative"));
    }

    @Test
    void adjustReplacesAllOfAPayloadOfTheAnswersType() {
        var whole = Question.of(HIT, Hit.class);
        bus.answer(hud, boss, whole, hit -> new Hit(hit.damage(), "ice"));
        bus.answer(level, boss, whole, hit -> new Hit(hit.damage() + 1, hit.kind()));
        assertThat(bus.adjust(boss, whole, new Hit(1, "fire"))).isEqualTo(new Hit(2, "ice"));
    }

    @Test
    void adjustRefusesAQuestionWithNoValueToAdjust() {
        assertThatThrownBy(() -> bus.adjust(boss, Question.of(HIT, String.class), new Hit(1, "fire")))
                .hasMessageContaining("the first component of its record");
    }

    @Test
    void anAnswerOfAnotherTypeIsReportedAndLeftOut() {
        bus.answer(hud, boss, Question.of(HIT, String.class), Hit::kind);
        bus.answer(level, boss, DAMAGE, Hit::damage);
        assertThat(bus.ask(boss, DAMAGE, new Hit(3, "cut"))).containsExactly(3);
        assertThat(failures.get(0).message()).endsWith("is a java.lang.String; allowed: a java.lang.Integer");
        assertThat(failures.get(0).receiver()).containsSame(hud);
    }

    @Test
    void aQuestionNeedsNoPayload() {
        assertThat(bus.propose(boss, MAY_PING)).isTrue();
        bus.answer(hud, boss, MAY_PING, nothing -> false);
        assertThat(bus.propose(boss, MAY_PING)).isFalse();
        assertThat(bus.ask(boss, MAY_PING)).containsExactly(false);
    }

    @Test
    void stickyAndOrderedSignalsCannotBeAsked() {
        bus.declare(PING, SignalOptions.DEFAULT.withSticky());
        bus.declare(HIT, SignalOptions.DEFAULT.withOrdered());
        assertThatThrownBy(() -> bus.propose(boss, MAY_PING)).hasMessageStartingWith("propose: \"ping\" is sticky;");
        assertThatThrownBy(() -> bus.ask(boss, DAMAGE, new Hit(1, "cut")))
                .hasMessageStartingWith("ask: \"hit\" is ordered;");
    }
}
