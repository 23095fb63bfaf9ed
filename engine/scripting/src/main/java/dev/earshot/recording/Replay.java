package dev.earshot.recording;

import dev.earshot.game.LoadException;
import dev.earshot.game.spi.GameTransport;
import dev.earshot.game.spi.ManagedGame;
import dev.earshot.game.spi.NetworkEvent;
import dev.earshot.recording.format.Frame;
import dev.earshot.recording.format.RecordingException;
import dev.earshot.recording.format.RecordingReader;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Gives a game a recording's input, and compares each frame with the recorded one. On the game's thread. */
public final class Replay {
    /** Called after each frame that matched. */
    public interface Progress {
        void reached(long frame, double fraction);
    }

    /**
     * How a replay came out.
     *
     * @param lastFrame the last that was run
     * @param changedSources the recorded game's files that now have other content, or are no longer read
     */
    public record Verdict(
            long lastFrame, Optional<Difference> difference, boolean cutShort, List<String> changedSources) {}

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
        game.setRoom(recording.header().room());
        game.setId(recording.header().id());
        game.setTransport(new GameTransport() {
            @Override
            public List<NetworkEvent> take(int maxMessages) {
                return pendingEvents;
            }
        });
        capture.begin();
        for (Optional<Frame> next = recording.next(); next.isPresent(); next = recording.next()) {
            Frame recorded = next.get();
            Optional<Difference> difference = Comparison.of(recorded, run(recorded), capture.previous());
            if (difference.isPresent()) {
                return new Verdict(game.frame(), difference, false, changedSources());
            }
            progress.reached(recorded.number(), recording.fractionRead());
        }
        return new Verdict(game.frame(), Optional.empty(), recording.cutShort(), changedSources());
    }

    private Frame run(Frame recorded) {
        pendingEvents = recorded.events();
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

    private List<String> changedSources() {
        Map<String, Long> now = capture.sources();
        return recording.header().sources().entrySet().stream()
                .filter(source -> !source.getValue().equals(now.get(source.getKey())))
                .map(Map.Entry::getKey)
                .toList();
    }
}
