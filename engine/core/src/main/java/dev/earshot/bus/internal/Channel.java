package dev.earshot.bus.internal;

import dev.earshot.bus.Signal;
import dev.earshot.bus.SignalOptions;
import dev.earshot.bus.internal.lifetime.Creator;
import dev.earshot.bus.internal.lifetime.Registration;
import dev.earshot.bus.spi.ArgumentCheck;
import dev.earshot.common.internal.CompactMap;
import dev.earshot.common.internal.RecordShape;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * All that one bus knows of one signal name. A pattern has a channel too, which is never sent, and only holds the
 * pattern's listeners.
 */
public final class Channel {
    /** Takes each send of one signal out of the game, as it is made and before any receiver hears it. */
    public interface Outlet {
        /** May refuse the send, by {@link IllegalArgumentException} or {@link IllegalStateException}. */
        void sent(Object sender, @Nullable Object payload);
    }

    final String name;
    final boolean isPattern;

    /** For a signal, the patterns that match it; for a pattern, the signals that it matches. See {@link Patterns}. */
    List<Channel> matches = List.of();

    /** Whether one of the signal's patterns has a listener that filters on a sender. */
    boolean filteredByPattern;

    final ListenerList fromAnyone = new ListenerList(this, null);
    final CompactMap<Object, ListenerList> fromSender = CompactMap.byIdentity();

    /** Goes up when {@link #fromAnyone} changes, which changes all the signal's routes. */
    long version;

    /** The subscriptions and undelivered sends that hold it. */
    int users;

    /** The name's type in Java, once Java has used it. */
    @Nullable
    Signal<?> signal;

    /** The shape of the signal's record type, once it has been needed. */
    private @Nullable RecordShape shape;

    boolean usedByJava;
    boolean usedByScripts;

    @Nullable
    Creator declaredBy;

    @Nullable
    Consumer<Object> check;

    /** Refuses a Java answer that does not fit what a script declared. */
    private @Nullable Consumer<Object> answerCheck;

    /** Null unless the signal is sticky. */
    @Nullable
    StickyValues sticky;

    /** Null unless the signal is ordered. */
    @Nullable
    Queue<DeferredSend> waiting;

    @Nullable
    Outlet outlet;

    /** Whether an ordered signal is being delivered. */
    boolean delivering;

    /** The signal's record in scripts, once they have sent it and so keep its routes. */
    @Nullable
    Object inScripts;

    /** Its own copy of the loop, once it is hot. */
    @Nullable
    CallLoop loop;

    /** About how many receivers Java has called, until it has a {@link #loop}. */
    long javaCalls;

    private final List<Class<?>> handlerClasses = new ArrayList<>();
    private boolean plain = true;

    Channel(String name, boolean isPattern) {
        this.name = name;
        this.isPattern = isPattern;
    }

    public String name() {
        return name;
    }

    public @Nullable Signal<?> signal() {
        return signal;
    }

    /** Null unless the payload is of the signal's own record type, and so stands for its components. */
    public @Nullable RecordShape shapeOf(@Nullable Object payload) {
        if (!(payload instanceof Record) || signal == null || signal.type() != payload.getClass()) {
            return null;
        }
        if (shape == null) {
            shape = RecordShape.of(signal.type());
        }
        return shape;
    }

    /** A Java payload's arguments as scripts count them, in a new array. */
    public @Nullable Object[] spread(@Nullable Object payload) {
        if (payload == null) {
            return new Object[0];
        }
        RecordShape ofRecord = shapeOf(payload);
        return ofRecord == null ? new Object[] {payload} : ofRecord.componentValues(payload);
    }

    /** Any payload's arguments, as scripts count them. */
    List<@Nullable Object> argumentsOf(@Nullable Object payload) {
        return payload instanceof ScriptSide.Arguments fromScript
                ? fromScript.toList()
                : Collections.unmodifiableList(Arrays.asList(spread(payload)));
    }

    List<@Nullable Object> primitivesOf(@Nullable Object payload) {
        return payload instanceof ScriptSide.Arguments fromScript ? fromScript.primitives() : argumentsOf(payload);
    }

    String describe(@Nullable Object payload, Function<@Nullable Object, String> javaValues) {
        return payload instanceof ScriptSide.Arguments fromScript
                ? fromScript.toString()
                : String.join(
                        ", ", argumentsOf(payload).stream().map(javaValues).toList());
    }

    /** Lasts as long as the declaration. */
    public void setOutlet(Outlet outlet) {
        this.outlet = outlet;
        plain = false;
    }

    /** Lasts as long as the declaration. */
    public void setAnswerCheck(Consumer<Object> answerCheck) {
        this.answerCheck = answerCheck;
    }

    public @Nullable Consumer<Object> answerCheck() {
        return answerCheck;
    }

    /** Throws {@link IllegalArgumentException} if a Java receiver's answer does not fit the declaration. */
    public void checkAnswer(Object answer) {
        if (answerCheck != null) {
            answerCheck.accept(answer);
        }
    }

    /** Whether a new subscription may have sticky values to hear. */
    public boolean isSticky() {
        return sticky != null || isPattern;
    }

    /** Drops the sticky value of {@code sender}, if it has one. */
    public void forget(Object sender) {
        if (sticky != null) {
            sticky.matching(sender).forEach(Registration::end);
        }
    }

    /** The senders that have a sticky value. */
    public List<Object> stickySenders() {
        return sticky == null
                ? List.of()
                : sticky.all().stream()
                        .map(value -> Objects.requireNonNull(value.sender))
                        .toList();
    }

    /** What the declaration checks payloads with, if anything. */
    public @Nullable Consumer<Object> argumentCheck() {
        return check;
    }

    /** Whether its check cannot see the arguments that a payload has no room for. */
    public boolean checksPayloadOnly() {
        return check != null && !(check instanceof ArgumentCheck);
    }

    /** Whether anyone receives it by name. */
    public boolean isReceived() {
        return !fromAnyone.isEmpty() || fromSender.size() > 0;
    }

    /** Whether a send of it by {@code sender} would find a subscription by name. */
    public boolean isHeardFrom(Object sender) {
        return !fromAnyone.isEmpty() || fromSender.get(sender) != null;
    }

    /**
     * Throws {@link IllegalArgumentException} if the payload does not fit the declaration. A check that Java declared
     * sees Java's payloads; one that a script declared sees Java's payloads too, as scripts check their own.
     */
    public void check(@Nullable Object payload) {
        if (check != null) {
            check(check, payload);
        }
    }

    private void check(Consumer<Object> check, @Nullable Object payload) {
        if (payload instanceof ScriptSide.Arguments arguments) {
            if (declaredBy == Creator.SCRIPT || signal == null) {
                return;
            }
            payload = arguments.toPayload(signal);
        }
        if (check instanceof ArgumentCheck positional && signal != null) {
            positional.check(signal.type(), payload);
        } else {
            check.accept(payload == null ? List.of() : payload);
        }
    }

    /** Whether a script can begin a send by itself, as the declaration asks nothing of Java. */
    public boolean scriptsMayBegin() {
        return isPlain() && (check == null || declaredBy == Creator.SCRIPT);
    }

    /** Whether a send does nothing but call its receivers. */
    boolean isPlain() {
        return plain;
    }

    void declare(@Nullable Creator by, SignalOptions options) {
        declaredBy = by;
        outlet = null;
        answerCheck = null;
        check = options.args().orElse(null);
        if (sticky != null) {
            sticky.all().forEach(Registration::end);
        }
        sticky = options.sticky() ? new StickyValues(this) : null;
        waiting = options.ordered() ? new ArrayDeque<>() : null;
        plain = sticky == null && waiting == null;
    }

    /** The list that holds the route of {@code sender}: its own, if it has one. */
    ListenerList listOf(Object sender) {
        ListenerList own = fromSender.get(sender);
        return own == null ? fromAnyone : own;
    }

    /** The signal's own channel, and those of its patterns. */
    Stream<Channel> withPatterns() {
        return Stream.concat(Stream.of(this), matches.stream());
    }

    /** The lists that filter on {@code sender}, by name or by pattern. */
    List<ListenerList> listsFilteringOn(Object sender) {
        var lists = new ArrayList<ListenerList>(1);
        for (int i = -1; i < matches.size(); i++) {
            ListenerList list = (i < 0 ? this : matches.get(i)).fromSender.get(sender);
            if (list != null) {
                lists.add(list);
            }
        }
        return lists;
    }

    /** How many listen to any sender, by name or by pattern. */
    int listenersToAnyone() {
        int count = fromAnyone.activeCount();
        for (int i = 0; i < matches.size(); i++) {
            count += matches.get(i).fromAnyone.activeCount();
        }
        return count;
    }

    /** Which of {@link DefaultCallLoop}'s call sites is for {@code handler}. */
    byte siteOf(Object handler) {
        int site = handlerClasses.indexOf(handler.getClass());
        if (site < 0 && handlerClasses.size() < DefaultCallLoop.SITES - 1) {
            site = handlerClasses.size();
            handlerClasses.add(handler.getClass());
        }
        return (byte) site;
    }
}
