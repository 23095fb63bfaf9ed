package dev.earshot.script.sends;

import dev.earshot.message.Type;
import java.util.function.Consumer;

/** A signal's {@code answer}, as the check of what Java's receivers return. Errors call that {@code what}. */
public record DeclaredAnswer(String what, Type type) implements Consumer<Object> {
    @Override
    public void accept(Object answer) {
        try {
            type.check(answer);
        } catch (IllegalArgumentException misfit) {
            throw new IllegalArgumentException(what + " does not fit: " + misfit.getMessage(), misfit);
        }
    }
}
