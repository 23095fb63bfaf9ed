package dev.earshot.bus.internal;

/** Is told of each send and each call, and must not touch the bus. */
public interface Tracer {
    void sending(Delivery delivery);

    void calling(Delivery delivery, Object receiver);
}
