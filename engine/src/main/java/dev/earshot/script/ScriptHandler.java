package dev.earshot.script;

import dev.earshot.bus.internal.ScriptSide;
import org.graalvm.polyglot.Value;

/** A script's subscription: {@code entry} is what {@code delivery.js} needs to make the call. */
final class ScriptHandler implements ScriptSide.Handler {
    final Value entry;

    ScriptHandler(Value entry) {
        this.entry = entry;
    }
}
