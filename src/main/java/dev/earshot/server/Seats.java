package dev.earshot.server;

import dev.earshot.common.Limit;
import dev.earshot.common.Limits;
import dev.earshot.common.internal.Text;
import dev.earshot.game.internal.Arrival;
import dev.earshot.game.internal.Outside;
import dev.earshot.protocol.internal.Part;
import dev.earshot.protocol.internal.Parts;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/**
 * Where a room's connections meet its game: network threads note what happens, and each frame is told what has changed. No
 * script runs under the lock, so a game that hangs holds up no socket.
 */
final class Seats implements Outside {
    private static final int TOKEN_BYTES = 18;
    private static final int MOST_PROBLEMS = 20;

    record Occupant(String name, boolean connected, int latency) {}

    record Census(String room, List<Occupant> players, int inbox, long unsentBytes) {
        long connected() {
            return players.stream().filter(Occupant::connected).count();
        }
    }

    private final String room;
    private final Limits limits;
    private final Attendance attendance;
    private final Tenancy tenancy;
    private final RoomInbox inbox;
    private final SecureRandom random = new SecureRandom();
    private final Map<Integer, Seat> byNumber = new LinkedHashMap<>();
    private final Map<String, Seat> byToken = new HashMap<>();
    private final List<Part> problems = new ArrayList<>();
    private Set<Integer> unreconciled = Set.of();
    private int lastNumber;
    private int generation = -1;
    private double frameMillis;
    private double rejoinNanos;
    private volatile boolean closed;

    Seats(String room, Limits limits, Attendance attendance, Tenancy tenancy) {
        this.room = room;
        this.limits = limits;
        this.attendance = attendance;
        this.tenancy = tenancy;
        inbox = new RoomInbox(limits);
    }

    /** On the connection's thread. Returns false if the room is ending. An unknown token makes a newcomer. */
    synchronized boolean admit(Connection connection, Part.Hello hello) {
        if (closed) {
            return false;
        }
        Seat seat = hello.token().map(byToken::get).orElseGet(() -> newSeat(hello.name()));
        if (seat.connection != null) {
            seat.connection.goodbye(Part.Cause.REPLACED, "this player has connected from somewhere else");
            noteAbsent(seat, "is changing connections");
        }
        seat.connection = connection;
        seat.reading = Seat.Reading.ON;
        seat.inherited = seat.waiting;
        connection.sit(this, seat);
        problems.forEach(connection::tell);
        return true;
    }

    private Seat newSeat(String wish) {
        byte[] secret = new byte[TOKEN_BYTES];
        random.nextBytes(secret);
        int number = ++lastNumber;
        String name = Names.ofPlayer(wish);
        var seat = new Seat(
                number,
                name.isEmpty() ? "Player " + number : name,
                Base64.getUrlEncoder().encodeToString(secret));
        byNumber.put(number, seat);
        byToken.put(seat.token, seat);
        return seat;
    }

    /** Queues an {@code Input} or an {@code Echo}. Returns whether reading must pause, or throws an {@link Offence}. */
    synchronized boolean offer(Seat seat, Connection from, Part message) {
        if (!from.equals(seat.connection)) {
            return false;
        }
        if (!seat.present) {
            throw Offence.beforeWelcome();
        }
        return inbox.add(seat, from, message);
    }

    synchronized void resumed(Seat seat) {
        if (seat.reading == Seat.Reading.RESUMING) {
            seat.reading = Seat.Reading.ON;
        }
    }

    synchronized boolean hear(String fromRoom, String signal, byte[] args) {
        return closed || inbox.add(new Arrival.FromRoom(fromRoom, signal, args));
    }

    synchronized void measured(Seat seat, Connection over, int millis) {
        if (over.equals(seat.connection)) {
            seat.latency = millis;
        }
    }

    /** The connection has ended. {@code event} is for the console. */
    synchronized void lost(Seat seat, Connection connection, boolean forGood, String event) {
        if (connection.equals(seat.connection)) {
            seat.connection = null;
            seat.lostAt = System.nanoTime();
            if (forGood || !seat.welcomed) {
                giveUp(seat);
            }
            if (seat.present || (seat.welcomed && forGood)) {
                noteAbsent(seat, event);
            }
            if (!seat.welcomed && seat.announced == null) {
                remove(seat);
            }
        }
    }

    private void giveUp(Seat seat) {
        seat.leaving = true;
        byToken.remove(seat.token);
    }

    private void remove(Seat seat) {
        giveUp(seat);
        byNumber.remove(seat.number);
        inbox.forget(seat);
    }

    private void noteAbsent(Seat seat, String event) {
        attendance.note(room, Text.quote(seat.name), event, seat.present ? -1 : 0);
        seat.present = false;
    }

    synchronized void beginFrame(double frameRate, double rejoinSeconds) {
        frameMillis = 1000 / frameRate;
        rejoinNanos = rejoinSeconds * 1e9;
    }

    @Override
    public synchronized List<Arrival> take(int mostMessages) {
        var arrivals = new ArrayList<Arrival>();
        for (int number : unreconciled) {
            Seat seat = byNumber.get(number);
            if (seat == null || seat.connection == null) {
                arrivals.add(seat == null ? new Arrival.Left(number) : new Arrival.Dropped(number));
            }
        }
        unreconciled = Set.of();
        for (Seat seat : byNumber.values()) {
            announceConnection(seat, arrivals);
        }
        inbox.take(mostMessages, generation, arrivals);
        for (Seat seat : List.copyOf(byNumber.values())) {
            if (seat.connection != null) {
                regulate(seat, seat.connection);
            } else if (seat.waiting == 0) {
                announceAbsence(seat, arrivals);
            }
        }
        return arrivals;
    }

    /** A new connection waits until all that the last one sent has been taken. */
    private void announceConnection(Seat seat, List<Arrival> arrivals) {
        if (seat.connection == null) {
            return;
        }
        if (!seat.connection.equals(seat.announced) && seat.inherited == 0) {
            seat.announced = seat.connection;
            arrivals.add(new Arrival.Connected(seat.number, seat.name));
        }
        if (seat.announced != null && Pulse.isNews(seat.latency, seat.toldLatency)) {
            seat.toldLatency = seat.latency;
            arrivals.add(new Arrival.Latency(seat.number, seat.latency));
        }
    }

    private void regulate(Seat seat, Connection connection) {
        if (!inbox.regulate(seat, connection, frameMillis)) {
            String reason = Reasons.overLimit(
                    "messages came faster than the game takes them, for too long", Limit.FLOOD_MILLIS, limits);
            connection.goodbye(Part.Cause.OVER_LIMIT, reason);
            lost(seat, connection, true, "was dropped: " + reason);
        }
    }

    private void announceAbsence(Seat seat, List<Arrival> arrivals) {
        if (isOver(seat)) {
            if (!seat.leaving) {
                noteAbsent(seat, "left, having not come back");
            }
            remove(seat);
            arrivals.add(new Arrival.Left(seat.number));
        } else if (seat.announced != null) {
            seat.announced = null;
            arrivals.add(new Arrival.Dropped(seat.number));
        }
    }

    private boolean isOver(Seat seat) {
        return seat.connection == null && (seat.leaving || (double) (System.nanoTime() - seat.lostAt) >= rejoinNanos);
    }

    @Override
    public synchronized void seated(int number) {
        Seat seat = byNumber.get(number);
        if (seat == null || seat.announced == null) {
            return;
        }
        seat.announced.queue(Parts.encode(new Part.Welcome(seat.token, generation)));
        if (!seat.present && seat.announced.equals(seat.connection)) {
            attendance.note(room, Text.quote(seat.name), seat.welcomed ? "is back" : "joined", 1);
            seat.present = true;
        }
        seat.welcomed = true;
    }

    @Override
    public synchronized void unseated(int number, Part.Cause cause, String reason) {
        Seat seat = byNumber.get(number);
        if (seat != null) {
            dismiss(seat, new Part.Goodbye(cause, reason, Optional.empty()));
        }
    }

    private void dismiss(Seat seat, Part.Goodbye goodbye) {
        if (seat.connection != null) {
            seat.connection.goodbye(goodbye);
            seat.connection = null;
        }
        if (!seat.leaving) {
            String event = switch (goodbye.cause()) {
                case KICKED -> "was kicked";
                case MOVED -> "was sent on";
                case BAD_INPUT, OVER_LIMIT -> "was dropped";
                default -> seat.welcomed ? "left" : "was turned away";
            };
            noteAbsent(seat, goodbye.reason().isEmpty() ? event : event + ": " + goodbye.reason());
        }
        remove(seat);
    }

    @Override
    public synchronized void send(int number, byte[] message) {
        Seat seat = byNumber.get(number);
        if (seat != null && seat.announced != null) {
            seat.announced.queue(message);
        }
    }

    @Override
    public void toRooms(String signal, byte[] args) {
        tenancy.publish(signal, args);
    }

    @Override
    public void refused(Arrival.FromRoom signal, String reason) {
        tenancy.refused(signal.signal());
    }

    synchronized void endFrame() {
        inbox.returnEchoes();
        for (Seat seat : byNumber.values()) {
            if (seat.announced != null) {
                seat.announced.flush();
            }
        }
    }

    /** A fresh game is about to run, which knows no seat. */
    synchronized void nextGeneration() {
        generation++;
        for (Seat seat : byNumber.values()) {
            seat.announced = null;
            seat.toldLatency = -1;
        }
        clearProblems();
    }

    /** The game has players in these seats from a replay; its next frame is told which of them are not here. */
    synchronized void reconcile(Set<Integer> known) {
        unreconciled = new TreeSet<>(known);
    }

    synchronized void clearProblems() {
        if (!problems.isEmpty()) {
            problems.clear();
            tell(new Part.Problem(""));
        }
    }

    synchronized void tell(Part part) {
        byNumber.values().stream()
                .map(seat -> seat.connection)
                .filter(Objects::nonNull)
                .forEach(connection -> connection.tell(part));
    }

    synchronized void showProblem(String text) {
        if (problems.size() == MOST_PROBLEMS) {
            problems.remove(MOST_PROBLEMS - 1);
        }
        problems.add(new Part.Problem(text));
        tell(new Part.Problem(text));
    }

    /** After a frame, so that the game has heard the last player leave. */
    synchronized void closeIfEmpty() {
        closed |= byNumber.isEmpty();
    }

    /** For a room that runs no frames, where any amount of input may pile up in the sockets. */
    synchronized void excuseBacklogs() {
        byNumber.values().forEach(seat -> seat.excused |= seat.reading != Seat.Reading.ON);
    }

    /** For a room that runs no frames. */
    synchronized void closeIfDeserted() {
        if (byNumber.values().stream().allMatch(this::isOver)) {
            close(new Part.Goodbye(Part.Cause.ENDED, "", Optional.empty()));
        }
    }

    synchronized void close(Part.Goodbye goodbye) {
        closed = true;
        List.copyOf(byNumber.values()).forEach(seat -> dismiss(seat, goodbye));
    }

    boolean isClosed() {
        return closed;
    }

    synchronized Census census() {
        var players = new ArrayList<Occupant>();
        long unsent = 0;
        for (Seat seat : byNumber.values()) {
            if (seat.welcomed && !seat.leaving) {
                players.add(new Occupant(seat.name, seat.present, seat.latency));
            }
            unsent += seat.connection == null ? 0 : seat.connection.unsentBytes();
        }
        return new Census(room, players, inbox.size(), unsent);
    }
}
