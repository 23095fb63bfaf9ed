package dev.earshot.game.spi;

import dev.earshot.common.internal.Text;
import dev.earshot.game.Profile;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** A {@link Profile}, and its text. {@code room} is null unless the game is served. */
record ProfileTable(@Nullable String room, long frames, List<Profile.Row> receivers) implements Profile {
    private static final int MAX_ROWS_SHOWN = 20;

    @Override
    public Map<String, Duration> mods() {
        Map<String, Duration> totals = new TreeMap<>();
        receivers.forEach(row -> row.mod().ifPresent(mod -> totals.merge(mod, row.total(), Duration::plus)));
        Map<String, Duration> slowestFirst = new LinkedHashMap<>();
        totals.entrySet().stream()
                .sorted(Map.Entry.<String, Duration>comparingByValue().reversed())
                .forEach(mod -> slowestFirst.put(mod.getKey(), mod.getValue()));
        return Collections.unmodifiableMap(slowestFirst);
    }

    @Override
    public String toString() {
        List<String> lines = new ArrayList<>();
        lines.add("profile of " + Text.count(frames, "frame") + (room == null ? "" : " in room " + Text.quote(room)));
        Map<String, Duration> mods = mods();
        if (!mods.isEmpty()) {
            lines.add("  ms/frame  mod");
            mods.forEach((mod, total) -> lines.add(perFrame(total) + mod));
            Duration own = receivers.stream()
                    .filter(row -> row.mod().isEmpty())
                    .map(Row::total)
                    .reduce(Duration.ZERO, Duration::plus);
            lines.add(perFrame(own) + "(the game itself)");
        }
        lines.add("  ms/frame  longest ms      calls  receiver");
        receivers.stream()
                .limit(MAX_ROWS_SHOWN)
                .forEach(row -> lines.add(perFrame(row.total())
                        + String.format(
                                Locale.ROOT, "%10.3f %10d  ", row.longest().toNanos() / 1e6, row.calls())
                        + Text.oneLine(
                                ObjectNamer.inMod(row.receiver(), row.mod().orElse(null))
                                        + (row.signal().isEmpty() ? "" : ": " + row.signal()))));
        if (receivers.size() > MAX_ROWS_SHOWN) {
            lines.add("  and " + (receivers.size() - MAX_ROWS_SHOWN) + " quicker ones");
        }
        return String.join("\n", lines);
    }

    private String perFrame(Duration total) {
        return String.format(Locale.ROOT, "%10.3f  ", total.toNanos() / 1e6 / Math.max(1, frames));
    }
}
