package dev.earshot.message.internal;

import dev.earshot.common.internal.Text;
import dev.earshot.message.DecodeException;
import dev.earshot.message.MisfitException;
import dev.earshot.message.Type;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A bad value or bad bytes, thrown from inside a nested value. Each level prepends its step to the path, and the
 * outermost converts it to a public exception.
 */
public final class CodecFault extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final String problem;
    private final int offset;
    private String path = "";

    /** {@code problem} continues a sentence that starts with the path, as in "is cut short". */
    public CodecFault(String problem, int offset, @Nullable Throwable cause) {
        super(problem, cause, false, false);
        this.problem = problem;
        this.offset = offset;
    }

    public static CodecFault misfit(String found, String allowed) {
        return new CodecFault("is " + found + "; allowed: " + allowed, 0, null);
    }

    static CodecFault misfit(@Nullable Object value, Type type) {
        return misfit(ValueText.found(value), type.allowed());
    }

    /** User code, such as a record's constructor or a custom codec, threw {@code cause}. */
    public static CodecFault refused(String by, Throwable cause, int offset) {
        return new CodecFault("was refused by " + Text.oneLine(by + ": " + cause), offset, cause);
    }

    public String path() {
        return path;
    }

    public CodecFault prependPath(String step) {
        path = join(Text.oneLine(step), path);
        return this;
    }

    public CodecFault prependIndex(int index) {
        return prependPath("[" + index + "]");
    }

    /** For a fault in the value of a map's key. */
    public CodecFault prependKey(Object key) {
        return prependPath("[" + (key instanceof UUID ? ValueText.found(key.toString()) : ValueText.found(key)) + "]");
    }

    public static String join(String outer, String inner) {
        return outer.isEmpty() || inner.isEmpty() || inner.startsWith("[") ? outer + inner : outer + "." + inner;
    }

    public MisfitException toMisfit(String messageName) {
        return new MisfitException(fullMessage(messageName), path, problem, getCause());
    }

    public DecodeException toDecodeException(String messageName) {
        return toDecodeException(messageName, offset);
    }

    public DecodeException toDecodeException(String messageName, int offset) {
        return new DecodeException(fullMessage(messageName) + " (at byte " + offset + ")", path, offset, getCause());
    }

    String fullMessage(String messageName) {
        String name = Text.oneLine(messageName);
        if (path.isEmpty()) {
            return (name.isEmpty() ? "the value" : name) + " " + problem;
        }
        return (name.isEmpty() ? "" : name + ": ") + path + " " + problem;
    }
}
