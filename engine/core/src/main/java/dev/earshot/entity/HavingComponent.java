package dev.earshot.entity;

import dev.earshot.bus.SenderKind;

/** See {@link Entities#anyWith}. */
record HavingComponent(String component) implements SenderKind {
    @Override
    public boolean includes(Object sender) {
        return sender instanceof Entity entity && entity.get(component) != null;
    }

    @Override
    public String toString() {
        return "any " + component;
    }
}
