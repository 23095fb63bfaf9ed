package dev.earshot.game.internal;

import dev.earshot.bus.internal.facade.FairInbox;
import dev.earshot.common.Limits;
import dev.earshot.game.Inbox;

/** A bus's inbox, with the type that a game's API gives it. */
final class GameInbox extends FairInbox implements Inbox {
    GameInbox(Limits limits) {
        super(limits);
    }
}
