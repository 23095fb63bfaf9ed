package dev.earshot.cli.options;

import dev.earshot.server.access.AccessRules;
import dev.earshot.server.access.ClientAddresses;
import dev.earshot.server.access.ClientAddresses.Subnet;
import dev.earshot.server.access.RoomPatterns;
import dev.earshot.server.keeping.RoomNames;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** What {@code serve} takes for hosting a game in the open. {@code play} has the defaults. */
public final class HostingOptions {
    private static final long MAX_DRAIN_SECONDS = 86_400;
    private static final long MAX_WARM_UP_SECONDS = 600;
    private static final long DEFAULT_WARM_UP_SECONDS = 20;

    private final GameOptions game;
    private RoomPatterns rooms = RoomPatterns.ALL;
    private @Nullable RoomPatterns anyRooms;
    private List<Subnet> proxies = List.of();
    private Duration drain = Duration.ZERO;
    private Duration warmUp = Duration.ofSeconds(DEFAULT_WARM_UP_SECONDS);

    @Mixin
    private final TokenOptions tokens = new TokenOptions();

    @Option(names = "--log-time", description = "Begin each line of the console with the time, in UTC.")
    private boolean logTime;

    @Option(names = "--log-addresses", description = "Give clients' addresses on the console.")
    private boolean logAddresses;

    @Option(names = "--metrics-room-names", description = "Name the slowest rooms to all who can reach /metrics.")
    private boolean roomNamesInMetrics;

    public HostingOptions(GameOptions game) {
        this.game = game;
    }

    @Option(
            names = "--rooms",
            paramLabel = "NAMES",
            description = "The rooms that may open, with commas between; * stands for any text. Default: all.")
    void setRooms(List<String> lists) {
        rooms = patterns("--rooms", lists);
    }

    @Option(
            names = "--any-rooms",
            paramLabel = "NAMES",
            description = "The rooms in which /any gives a seat, written as for --rooms. Default: all that may open.")
    void setAnyRooms(List<String> lists) {
        anyRooms = patterns("--any-rooms", lists);
    }

    private RoomPatterns patterns(String option, List<String> lists) {
        List<String> names = items(lists);
        for (String name : names) {
            if (!RoomNames.isValid(name)) {
                throw game.values().invalid("a name in " + option, name, RoomNames.ALLOWED);
            }
        }
        return new RoomPatterns(names);
    }

    @Option(
            names = "--proxy",
            paramLabel = "ADDRESSES",
            description = "Proxies whose X-Forwarded-For gives a client's address, as in 127.0.0.1 or 10.0.0.0/24.")
    void setProxies(List<String> lists) {
        String allowed = "an IP address or a range of them, as in 127.0.0.1 or 10.0.0.0/24";
        proxies = items(lists).stream()
                .map(text -> Subnet.parse(text).orElseThrow(() -> game.values().invalid("--proxy", text, allowed)))
                .toList();
    }

    private static List<String> items(List<String> lists) {
        return lists.stream()
                .flatMap(list -> Arrays.stream(list.split(",", -1)))
                .map(String::strip)
                .toList();
    }

    @Option(
            names = "--drain",
            paramLabel = "SECONDS",
            description = "On SIGTERM, first open no more rooms, and give the games this long to end. Default: 0.")
    void setDrain(String text) {
        drain = Duration.ofSeconds(game.values().wholeNumber("--drain", text, 0, MAX_DRAIN_SECONDS));
    }

    @Option(
            names = "--warm-up",
            paramLabel = "SECONDS",
            description = "Before opening, play the game with simulated players for up to this long. Default: "
                    + DEFAULT_WARM_UP_SECONDS + ".")
    void setWarmUp(String text) {
        warmUp = Duration.ofSeconds(game.values().wholeNumber("--warm-up", text, 0, MAX_WARM_UP_SECONDS));
    }

    /** Whether a proxy seems to stand in front, of which nothing is known. */
    public boolean hasUnnamedProxy(boolean hasPublicUrl) {
        return hasPublicUrl && proxies.isEmpty();
    }

    /** Reads the key for tokens, if there is one. */
    public AccessRules access(boolean hasPublicUrl) {
        RoomPatterns forAny = Objects.requireNonNullElse(anyRooms, rooms);
        forAny.names(1).findFirst().filter(first -> !rooms.matches(first)).ifPresent(first -> {
            throw game.values().invalid("the first room of --any-rooms", first, "a room that --rooms lets open");
        });
        var addresses = new ClientAddresses(proxies, hasUnnamedProxy(hasPublicUrl), logAddresses);
        return new AccessRules(addresses, tokens.verifier(game.values()), rooms, forAny);
    }

    public Duration drain() {
        return drain;
    }

    public Duration warmUp() {
        return warmUp;
    }

    public boolean logTime() {
        return logTime;
    }

    public boolean roomNamesInMetrics() {
        return roomNamesInMetrics;
    }
}
