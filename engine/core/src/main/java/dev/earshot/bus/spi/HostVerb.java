package dev.earshot.bus.spi;

/**
 * What a Java host can do to its game. Each comment gives the subject and the values that a {@link HostListener} gets.
 * Recordings store these names, so none may change.
 */
public enum HostVerb {
    /** The sender; the signal and the payload. */
    MULTICAST,

    /** As {@link #MULTICAST}, for a message that a frame has taken from the inbox. */
    INBOX,

    /** The sender; the signal, the payload and the answers' class. */
    ASK,

    /** As {@link #ASK}. */
    ADJUST,

    /** As {@link #ASK}. */
    PROPOSE,

    /** The sender; the signal, the payload and the new handle. */
    POST,

    /** As {@link #POST}, and then the seconds. */
    POST_AFTER,

    /** The handle of a post. */
    CANCEL,

    /** The sender; the signal. */
    FORGET,

    /** The receiver; {@code from} and the owner, if any. A wait or an observer gives none of these. */
    SUBSCRIBE,

    /** The object. */
    DISCONNECT,

    CLEAR,

    /** The owner, if any; the template, and then the component, param and value of each override. */
    SPAWN,

    /** The entity. */
    DESTROY,

    /** No subject; the snapshot. */
    RESTORE,

    /** The new player; its name. */
    ADD_PLAYER,

    /** The player; the reason. */
    KICK,

    /** No subject; the boolean. */
    SET_PAUSED,

    /** No subject; the scale. */
    SET_TIME_SCALE,

    RESTART,

    /** Only while a restart is due, which this carries out. */
    START,

    /** No subject; the code. */
    QUIT,

    CLOSE,

    /** The object; its name. */
    EXPOSE,

    /** A call of a script's function or method, which may or may not change the game. */
    CALL_SCRIPT,

    /** No subject; a few words on a change to the game that no replay can repeat. */
    UNREPEATABLE
}
