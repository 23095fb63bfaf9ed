package dev.earshot.recording;

import dev.earshot.bus.Handle;
import dev.earshot.bus.Signal;
import dev.earshot.common.internal.WeakIdentityMap;
import dev.earshot.entity.Entity;
import dev.earshot.game.Game;
import dev.earshot.game.Player;
import dev.earshot.recording.format.HostValue;
import dev.earshot.recording.format.HostValue.Kind;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Describes the arguments of a host's calls for a recording, and finds them again in a replay. Either way, one that it
 * cannot handle is an {@link IllegalArgumentException}.
 */
final class HostValues {
    /** Stands for a host's object that a replay does not have. */
    private static final class Placeholder {
        private final String type;

        Placeholder(String type) {
            this.type = type;
        }

        @Override
        public String toString() {
            return "a placeholder for a " + type;
        }
    }

    private final Consumer<String> warnings;
    private final HostPayloads payloads;
    private final WeakIdentityMap<HostValue> descriptions = new WeakIdentityMap<>();
    private final Map<HostValue, Long> counts = new HashMap<>();

    /** Null in a recording, which must keep no object alive. */
    private final @Nullable Map<HostValue, Object> objects;

    private HostValues(
            Game game,
            Map<String, Object> exposed,
            Consumer<String> warnings,
            @Nullable Map<HostValue, Object> objects) {
        this.warnings = warnings;
        this.objects = objects;
        payloads = new HostPayloads(game, warnings);
        exposed(exposed);
        remember(HostValue.of(Kind.GAME, "", "", 0), game);
    }

    static HostValues forRecording(Game game, Map<String, Object> exposed, Consumer<String> warnings) {
        return new HostValues(game, exposed, warnings, null);
    }

    static HostValues forReplay(Game game, Map<String, Object> exposed) {
        return new HostValues(game, exposed, warning -> {}, new HashMap<>());
    }

    HostValue remember(HostValue description, Object object) {
        descriptions.put(object, description);
        if (objects != null) {
            objects.put(description, object);
        }
        return description;
    }

    void exposed(Map<String, Object> byName) {
        var live = new ArrayList<String>();
        byName.forEach((name, object) -> {
            if (HostPayloads.isLive(object) || object instanceof Record) {
                remember(HostValue.of(Kind.EXPOSED, "", name, 0), object);
            }
            if (HostPayloads.isLive(object)) {
                live.add("host." + name);
            }
        });
        if (!live.isEmpty()) {
            warnings.accept("what scripts get from " + String.join(", ", live)
                    + " is not recorded; a replay asks again, and needs the same answers");
        }
    }

    /** Numbers an object that a subscription names, as a replay will when it subscribes in the same order. */
    void subscribed(@Nullable Object object) {
        if (object != null && !(object instanceof Enum) && known(object) == null) {
            number(Kind.SUBSCRIBED, object.getClass().getName(), object);
        }
    }

    private HostValue number(Kind kind, String type, Object object) {
        long number = counts.merge(HostValue.of(kind, type, "", 0), 1L, Long::sum);
        return remember(HostValue.of(kind, type, "", number), object);
    }

    private @Nullable HostValue known(Object object) {
        if (object instanceof Player player) {
            return HostValue.of(Kind.PLAYER, "", "", payloads.idOf(player));
        }
        return object instanceof Entity entity
                ? HostValue.of(Kind.ENTITY, "", "", entity.id())
                : descriptions.get(object);
    }

    /** For a sender, an owner or the like, which counts by its identity. */
    HostValue describeSubject(@Nullable Object subject) {
        if (subject == null || subject instanceof String || subject instanceof Enum || subject instanceof Entity) {
            return describe(subject);
        }
        HostValue known = known(subject);
        if (known != null) {
            return known;
        } else if (subject instanceof Handle) {
            throw new IllegalArgumentException("the post was made inside a frame or a send");
        }
        String type = subject.getClass().getName();
        if (subject.getClass() != Object.class) {
            warnings.accept("a replay puts a placeholder in the place of a " + type
                    + ", as that is neither exposed nor named by a subscription before the first frame");
        }
        return number(Kind.OTHER, type, subject);
    }

    HostValue describe(@Nullable Object value) {
        if (value == null) {
            return HostValue.NONE;
        } else if (value instanceof Signal<?> signal) {
            return HostValue.of(Kind.SIGNAL, signal.whole().type().getName(), signal.name(), 0);
        } else if (value instanceof Class<?> type) {
            return HostValue.of(Kind.CLASS, type.getName(), "", 0);
        } else if (value instanceof Entity entity) {
            return HostValue.of(Kind.ENTITY, "", "", HostPayloads.idOf(entity));
        }
        HostValue known = HostPayloads.isLive(value) ? known(value) : null;
        if (known == null || known.kind() == Kind.OTHER) {
            return payloads.encode(value);
        } else if (known.kind() == Kind.EXPOSED || known.kind() == Kind.SUBSCRIBED) {
            warnings.accept("the state of a " + value.getClass().getName()
                    + " is not recorded; a replay sends its own object, as that is then");
        }
        return known;
    }

    HostValue describeNewPost(Object handle) {
        return number(Kind.POST, "", handle);
    }

    /** As {@link #find}, but equal descriptions give one object, which may be a placeholder. */
    @Nullable
    Object findSubject(HostValue subject) {
        return switch (subject.kind()) {
            case DATA -> objects().computeIfAbsent(subject, payloads::decode);
            case SUBSCRIBED, OTHER -> objects().computeIfAbsent(subject, absent -> new Placeholder(absent.type()));
            default -> find(subject);
        };
    }

    @Nullable
    Object find(HostValue value) {
        return switch (value.kind()) {
            case NONE -> null;
            case DATA -> payloads.decode(value);
            case SIGNAL -> Signal.of(value.name(), payloads.classNamed(value.type()));
            case CLASS -> payloads.classNamed(value.type());
            case PLAYER -> payloads.player(value.number());
            case ENTITY -> payloads.entity(value.number());
            case EXPOSED -> require(value, "host." + value.name() + " is not exposed");
            case SUBSCRIBED ->
                require(value, "no subscription names a " + value.type() + ", as one did when it was recorded");
            case GAME, POST, OTHER -> require(value, "its object is missing");
        };
    }

    private Object require(HostValue description, String otherwise) {
        Object object = objects().get(description);
        if (object == null || object instanceof Placeholder) {
            throw new IllegalArgumentException(otherwise);
        }
        return object;
    }

    private Map<HostValue, Object> objects() {
        return Objects.requireNonNull(objects);
    }
}
