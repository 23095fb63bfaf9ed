package dev.earshot.bench.bus;

/** The payload that every contender carries. It is made once, so that what a send allocates is the bus's doing. */
public record Hit(int damage) {}
