package dev.earshot.server;

import dev.earshot.common.Limit;
import dev.earshot.common.Limits;
import dev.earshot.protocol.internal.Part;
import java.util.Optional;

/** Why a connection is dropped. */
final class Offence extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final Part.Cause kind;

    private Offence(Part.Cause kind, String reason) {
        super(reason, null, false, false);
        this.kind = kind;
    }

    static Offence badInput(String reason) {
        return new Offence(Part.Cause.BAD_INPUT, reason);
    }

    /** Only a player with a seat may fill the inbox, or each new connection could add to it. */
    static Offence beforeWelcome() {
        return badInput("a message came before Welcome; allowed: none but Hello");
    }

    static Offence tooMuch(String found, Limit limit, Limits limits) {
        return new Offence(Part.Cause.OVER_LIMIT, Reasons.overLimit(found, limit, limits));
    }

    static Offence tooSlow(String found, Limit limit, Limits limits) {
        return new Offence(Part.Cause.TOO_SLOW, Reasons.overLimit(found, limit, limits));
    }

    /** If so, the seat waits for its player, as after any lost connection. */
    boolean mayBeTheNetwork() {
        return kind == Part.Cause.TOO_SLOW;
    }

    Part.Goodbye goodbye() {
        return new Part.Goodbye(kind, String.valueOf(getMessage()), Optional.empty());
    }
}
