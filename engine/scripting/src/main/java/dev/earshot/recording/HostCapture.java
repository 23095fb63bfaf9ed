package dev.earshot.recording;

import dev.earshot.bus.Signal;
import dev.earshot.bus.spi.HostListener;
import dev.earshot.bus.spi.HostVerb;
import dev.earshot.common.internal.Text;
import dev.earshot.entity.Entity;
import dev.earshot.game.Game;
import dev.earshot.recording.format.HostCall;
import dev.earshot.recording.format.HostValue;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Gathers a Java host's input for the next frame. */
final class HostCapture implements HostListener {
    private final Game game;
    private final HostValues values;
    private final Consumer<String> warnings;
    private final Runnable onLastCalls;
    private final Set<String> unrecorded = new HashSet<>();
    private List<HostCall> calls = new ArrayList<>();

    /** {@code onLastCalls} runs if the game closes with calls that no frame has taken. */
    HostCapture(Game game, HostValues values, Consumer<String> warnings, Runnable onLastCalls) {
        this.game = game;
        this.values = values;
        this.warnings = warnings;
        this.onLastCalls = onLastCalls;
    }

    List<HostCall> take() {
        List<HostCall> taken = calls;
        calls = new ArrayList<>();
        return taken;
    }

    @Override
    public void called(HostVerb verb, @Nullable Object subject, @Nullable Object... args) {
        switch (verb) {
            case SUBSCRIBE -> subscribed(subject, args);
            case EXPOSE -> exposed(String.valueOf(args[0]), Objects.requireNonNull(subject));
            case CALL_SCRIPT ->
                warnings.accept(
                        "the host's calls of scripts' functions between frames are not recorded, so a replay lacks them");
            case UNREPEATABLE -> unrepeatable(String.valueOf(args[0]), "");
            case CLOSE -> {
                if (!calls.isEmpty()) {
                    add(verb, subject, args);
                    onLastCalls.run();
                }
            }
            case DESTROY, DISCONNECT -> {
                if (!(subject instanceof Entity entity) || entity.alive()) {
                    add(verb, subject, args);
                }
            }
            default -> add(verb, subject, args);
        }
    }

    /** What is exposed before the first frame is part of the set-up, which a replay's host repeats. */
    private void exposed(String name, Object object) {
        if (game.frame() > 0) {
            add(HostVerb.EXPOSE, null, new Object[] {name, object});
        } else {
            values.exposed(Map.of(name, object));
        }
    }

    private void subscribed(@Nullable Object receiver, @Nullable Object[] others) {
        if (game.frame() > 0) {
            warnings.accept(
                    "subscriptions and waits that the host makes between frames are not recorded, so a replay lacks them");
            return;
        }
        values.subscribed(receiver);
        for (Object other : others) {
            values.subscribed(other);
        }
    }

    private void add(HostVerb verb, @Nullable Object subject, @Nullable Object[] args) {
        try {
            HostValue who = values.describeSubject(subject);
            var described = new ArrayList<HostValue>(args.length);
            for (Object arg : args) {
                boolean isHandle = described.size() == 2 && (verb == HostVerb.POST || verb == HostVerb.POST_AFTER);
                described.add(isHandle ? values.describeNewPost(Objects.requireNonNull(arg)) : values.describe(arg));
            }
            calls.add(new HostCall(verb, who, described));
        } catch (RuntimeException unfit) {
            String signal = args.length > 0 && args[0] instanceof Signal<?> sent ? sent.name() : "";
            unrepeatable(nameOf(verb, signal), ": " + Text.oneLine(String.valueOf(unfit.getMessage())));
        }
    }

    /** As in {@code multicast of "hit"}. */
    static String nameOf(HostVerb verb, String signal) {
        String name = verb == HostVerb.INBOX
                ? "inbox message"
                : verb.name().toLowerCase(Locale.ROOT).replace('_', ' ');
        return signal.isEmpty() ? name : name + " of " + Text.quote(signal);
    }

    private void unrepeatable(String what, String why) {
        if (unrecorded.add(what)) {
            warnings.accept("the host's " + what + " cannot be recorded, so a replay stops there" + why);
        }
        calls.add(new HostCall(HostVerb.UNREPEATABLE, HostValue.NONE, List.of(values.describe(what + why))));
    }
}
