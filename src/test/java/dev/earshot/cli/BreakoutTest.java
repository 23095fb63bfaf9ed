package dev.earshot.cli;

import static dev.earshot.cli.Outcome.ROOT;
import static dev.earshot.cli.Outcome.earshot;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class BreakoutTest {
    @Test
    void itsOwnTestsPass() {
        Outcome outcome = earshot("test", ROOT.resolve("samples/breakout"));

        assertThat(outcome.status()).as(outcome.out() + outcome.err()).isZero();
    }
}
