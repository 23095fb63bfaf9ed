package dev.earshot.bench.harness;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import org.junit.jupiter.api.Test;

class TableTest {
    @Test
    void figuresLineUpInTheUnitThatSuitsEach() {
        var table = new Table("Bus", "Send")
                .row("fast", new Cost(4.256, 0.031, 0))
                .row("on the edge", new Cost(999.7, 0, 0))
                .row("slow", new Cost(123_400_000, 0.5, 0));
        assertThat(table).hasToString("""
                | Bus         |        Send |
                |-------------|------------:|
                | fast        | 4.26 ns ±3% |
                | on the edge | 1.00 µs ±0% |
                | slow        | 123 ms ±50% |
                """);
    }

    @Test
    void aRowMustFitTheHeadings() {
        assertThatIllegalArgumentException().isThrownBy(() -> new Table("Bus", "Send").row("short"));
    }
}
