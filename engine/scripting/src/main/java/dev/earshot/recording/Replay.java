package dev.earshot.recording;

import dev.earshot.bus.spi.HostVerb;
import dev.earshot.common.internal.Text;
import dev.earshot.game.Game;
import dev.earshot.game.LoadException;
import dev.earshot.game.ReplayResult;
import dev.earshot.game.spi.GameTransport;
import dev.earshot.game.spi.ManagedGame;
import dev.earshot.game.spi.NetworkEvent;
import dev.earshot.recording.format.Frame;
import dev.earshot.recording.format.HostCall;
import dev.earshot.recording.format.RecordingException;
import dev.earshot.recording.format.RecordingReader;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Gives a game a recording's input, and compares each frame with the recorded one. On the game's thread. */
public final class Replay {
    /** Called after each frame that matched. */
    public interface Progress {
        void reached(long frame, double fraction);
    }

    public record Verdict(long lastFrame, Optional<Difference> difference, boolean cutShort, List<String> changedFiles)
            implements ReplayResult {
        @Override
        public OptionalLong differingFrame() {
            return difference.stream().mapToLong(Difference::frame).findFirst();
        }

        @Override
        public String toString() {
            if (difference.isEmpty()) {
                return "the replay is the same as the recording, up to its last frame, " + lastFrame;
            }
            String changed = Text.oneLine(String.join(", ", changedFiles));
            return difference.get() + (changed.isEmpty() ? "" : "\n    changed files: " + changed);
        }
    }

    private final RecordingReader recording;
    private final ManagedGame game;
    private final Consumer<String> errors;
    private final FrameCapture capture;
    private List<NetworkEvent> pendingEvents = List.of();
    private @Nullable Frame captured;

    /** {@code game} has the header's seed, limits and {@code kept}, and has not started. */
    public Replay(RecordingReader recording, ManagedGame game, Consumer<String> errors) {
        this.recording = recording;
        this.game = game;
        this.errors = errors;
        capture = new FrameCapture(game, frame -> captured = frame, () -> {});
    }

    /** Stops at the first difference. Throws {@link LoadException} if the game does not load to begin with. */
    public Verdict run(Progress progress) throws RecordingException {
        return run(Map.of(), unused -> {}, progress);
    }

    /** For a Java host, whose {@code setUp} subscribes what it had subscribed. */
    public Verdict run(Map<String, Object> exposed, Consumer<? super Game> setUp, Progress progress)
            throws RecordingException {
        game.setRoom(recording.header().room());
        game.setId(recording.header().id());
        game.setTransport(new GameTransport() {
            @Override
            public List<NetworkEvent> take(int maxMessages) {
                return pendingEvents;
            }
        });
        var values = HostValues.forReplay(game, exposed);
        var host = new HostPlayback(game, values, errors);
        game.replaceInbox(host::takeInbox);
        capture.includeHost(List::of);
        capture.begin();
        List<HostCall> alreadyMade = callsOf(setUp, values);
        for (Optional<Frame> next = recording.next(); next.isPresent(); next = recording.next()) {
            Frame recorded = next.get();
            if (recorded.number() > 1) {
                alreadyMade.clear();
            }
            host.prepare(recorded, alreadyMade);
            Optional<Difference> difference = host.obstacle().or(() -> {
                Frame now = run(recorded);
                return host.obstacle().or(() -> Comparison.of(recorded, now, capture.previous()));
            });
            if (difference.isPresent()) {
                return new Verdict(game.frame(), difference, false, changedFiles());
            }
            progress.reached(recorded.number(), recording.fractionRead());
        }
        return new Verdict(game.frame(), Optional.empty(), recording.cutShort(), changedFiles());
    }

    /** Runs {@code setUp}, and returns its calls, which the recording has too if the host ran the same code then. */
    private List<HostCall> callsOf(Consumer<? super Game> setUp, HostValues values) {
        var calls = new HostCapture(game, values, warning -> {}, () -> {});
        game.setHostListener(calls);
        setUp.accept(game);
        game.setHostListener(null);
        if (game.frame() > 0) {
            throw new IllegalStateException(
                    "the replay's set-up has run a frame; allowed: what the host did before its first frame");
        }
        return calls.take();
    }

    private Frame run(Frame recorded) {
        pendingEvents = recorded.events();
        if (recorded.hostCalls().stream().anyMatch(call -> call.verb() == HostVerb.CLOSE)) {
            capture.lastCallsDone();
            return Objects.requireNonNull(captured);
        }
        try {
            if (recorded.number() == 0) {
                game.start();
            } else {
                game.step();
            }
        } catch (LoadException notLoaded) {
            if (recorded.number() == 0) {
                throw notLoaded;
            }
            errors.accept(String.valueOf(notLoaded.getMessage()));
        }
        return Objects.requireNonNull(captured);
    }

    private List<String> changedFiles() {
        Map<String, Long> now = capture.sources();
        return recording.header().sources().entrySet().stream()
                .filter(source -> !source.getValue().equals(now.get(source.getKey())))
                .map(Map.Entry::getKey)
                .toList();
    }
}
