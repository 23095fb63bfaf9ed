package dev.earshot.game.internal;

import dev.earshot.bus.internal.Channels;
import dev.earshot.bus.internal.facade.FairInbox;
import dev.earshot.bus.internal.time.Schedule;
import dev.earshot.game.Settings;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A game's settings. They outlast a restart, so that game time does not jump before scripts configure it again. */
public final class Configuration implements Settings {
    private final Schedule schedule;
    private final Channels channels;
    private String id = "game";
    private @Nullable String title;
    private double width = 800;
    private double height = 600;
    private int maxPlayers = 8;
    private int messagesPerFrame = FairInbox.DEFAULT_MESSAGES_PER_FRAME;
    private double rejoinSeconds = 10;

    Configuration(Schedule schedule, Channels channels) {
        this.schedule = schedule;
        this.channels = channels;
    }

    /** Sets an option of {@code game.configure}, whose value has been checked. */
    public void set(String option, Object value) {
        switch (option) {
            case "id" -> id = (String) value;
            case "title" -> title = (String) value;
            case "width" -> width = ((Number) value).doubleValue();
            case "height" -> height = ((Number) value).doubleValue();
            case "frameRate" -> schedule.setFrameRate(((Number) value).doubleValue());
            case "maxPlayers" -> maxPlayers = ((Number) value).intValue();
            case "messagesPerFrame" -> messagesPerFrame = ((Number) value).intValue();
            case "rejoinSeconds" -> rejoinSeconds = ((Number) value).doubleValue();
            case "strict" -> channels.setStrict((Boolean) value);
            default -> throw new IllegalArgumentException("no such setting: " + option);
        }
    }

    /** Returns what puts the settings back as they are now. */
    public Runnable restorer() {
        String titleNow = title;
        Map<String, Object> now = Map.of(
                "id",
                id,
                "width",
                width,
                "height",
                height,
                "frameRate",
                frameRate(),
                "maxPlayers",
                maxPlayers,
                "messagesPerFrame",
                messagesPerFrame,
                "rejoinSeconds",
                rejoinSeconds);
        return () -> {
            now.forEach(this::set);
            title = titleNow;
        };
    }

    @Override
    public String id() {
        return id;
    }

    @Override
    public String title() {
        return title == null ? id : title;
    }

    @Override
    public double width() {
        return width;
    }

    @Override
    public double height() {
        return height;
    }

    @Override
    public double frameRate() {
        return schedule.frameRate();
    }

    int maxPlayers() {
        return maxPlayers;
    }

    int messagesPerFrame() {
        return messagesPerFrame;
    }

    double rejoinSeconds() {
        return rejoinSeconds;
    }
}
