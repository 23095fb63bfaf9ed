package dev.earshot.bus.internal;

import dev.earshot.bus.Signal;
import dev.earshot.bus.SignalOptions;
import dev.earshot.bus.internal.lifetime.Creator;
import dev.earshot.common.Limit;
import dev.earshot.common.Limits;
import dev.earshot.common.internal.Spelling;
import dev.earshot.common.internal.Text;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;

/** The signal names of one bus, and the rules for declaring and using them. */
public final class Channels {
    /**
     * A game that makes up names as it runs would fill the heap, so beyond this many, those that nothing holds are
     * dropped. Below it, the bus remembers each name's type in Java, and that it is too late to declare it.
     */
    private static final int NAMES_ALWAYS_KEPT = 4096;

    private final Consumer<String> forgetInScripts;
    private final Patterns patterns;
    private int sweepAt = NAMES_ALWAYS_KEPT;
    private Map<String, Channel> byName = new HashMap<>();

    /** The channels that Java has used, and may use again without any check. */
    public final SignalTable checkedSignals = new SignalTable();

    private boolean strict;

    Channels(Limits limits, Consumer<String> forgetInScripts) {
        patterns = new Patterns(limits.get(Limit.PATTERNS));
        this.forgetInScripts = forgetInScripts;
    }

    public void setStrict(boolean strict) {
        this.strict = strict;
        checkedSignals.clear();
    }

    public boolean isStrict() {
        return strict;
    }

    /** In no order. */
    public List<Channel> declared() {
        return byName.values().stream()
                .filter(channel -> channel.declaredBy != null)
                .toList();
    }

    /** Finds a channel without using it. */
    public Channel named(String name) {
        Channel channel = byName.get(name);
        if (channel == null) {
            if (byName.size() >= sweepAt) {
                sweep();
            }
            channel = new Channel(name, false);
            byName.put(name, channel);
            patterns.signalAdded(channel);
        }
        return channel;
    }

    /** The channel for subscriptions to every name that fits {@code pattern}. It uses none of those names. */
    public Channel matching(String pattern) {
        if (pattern.isEmpty()) {
            throw new IllegalArgumentException("the pattern is \"\"; allowed: any non-empty string");
        }
        return patterns.channelOf(pattern, byName.values());
    }

    private void sweep() {
        var held = new HashMap<String, Channel>();
        for (Channel channel : byName.values()) {
            if (channel.users > 0 || channel.declaredBy != null) {
                held.put(channel.name, channel);
            } else if (channel.usedByScripts) {
                forgetInScripts.accept(channel.name);
            }
        }
        byName = held;
        patterns.signalsDropped(signal -> !held.containsKey(signal.name));
        checkedSignals.clear();
        sweepAt = Math.max(NAMES_ALWAYS_KEPT, 2 * held.size());
    }

    /** Finds a channel for Java to use. */
    public Channel use(Signal<?> signal) {
        Channel channel = checkedSignals.get(signal);
        return channel == null ? checkFirstUse(signal) : channel;
    }

    private Channel checkFirstUse(Signal<?> signal) {
        requireDeclaredIfStrict(named(signal.name()));
        Channel channel = typed(signal);
        channel.usedByJava = true;
        if (checkedSignals.get(Objects.requireNonNull(channel.signal)) == null) {
            checkedSignals.add(channel);
        }
        return channel;
    }

    /** Finds a channel for a script to use. */
    public Channel use(String name) {
        Channel channel = named(name);
        requireDeclaredIfStrict(channel);
        channel.usedByScripts = true;
        return channel;
    }

    /** Gives a channel its type in Java, without using it. */
    public Channel typed(Signal<?> given) {
        Signal<?> signal = given.whole();
        Channel channel = named(signal.name());
        if (channel.signal == null) {
            channel.signal = signal;
        } else if (channel.signal.type() != signal.type()) {
            throw new IllegalArgumentException(Text.quote(channel.name) + " is given the type "
                    + signal.type().getName() + ", but on this bus it has the type "
                    + channel.signal.type().getName());
        }
        return channel;
    }

    /** A Java host may subscribe before scripts load, so its use of a name does not make their declaration late. */
    public void declare(Channel channel, SignalOptions options, Creator by) {
        String name = Text.quote(channel.name);
        if (channel.declaredBy != null) {
            String whose = channel.declaredBy == Creator.JAVA ? "by Earshot or the Java host" : "by a script";
            throw new IllegalStateException(name + " is already declared, " + whose + "; a signal is declared once");
        }
        if (channel.usedByScripts || (by == Creator.JAVA && channel.usedByJava)) {
            throw new IllegalStateException(name + " is declared too late; declare a signal before its first use");
        }
        channel.declare(by, options);
    }

    /** Declares a signal of Earshot's own. */
    public void declareBuiltIn(String name) {
        declare(named(name), SignalOptions.DEFAULT, Creator.JAVA);
    }

    private void requireDeclaredIfStrict(Channel channel) {
        if (strict && channel.declaredBy == null) {
            List<String> declared = declared().stream().map(Channel::name).toList();
            throw new IllegalArgumentException(Text.quote(channel.name) + " is not a declared signal"
                    + Spelling.hint(channel.name, declared) + "; strict allows only declared ones");
        }
    }

    void forgetScripts() {
        checkedSignals.clear();
        for (Channel channel : byName.values()) {
            channel.usedByScripts = false;
            RouteTable.forgetScripts(channel);
            if (channel.declaredBy == Creator.SCRIPT) {
                channel.declare(null, SignalOptions.DEFAULT);
            }
        }
    }
}
