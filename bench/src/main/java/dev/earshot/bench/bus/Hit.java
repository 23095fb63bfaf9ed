package dev.earshot.bench.bus;

import dev.earshot.bus.Signal;

/** The payload that every contender carries. It is made once, so that what a send allocates is the bus's doing. */
public record Hit(int damage) {
    static final Signal<Hit> SIGNAL = Signal.of("hit", Hit.class);
}
