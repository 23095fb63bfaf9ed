package dev.earshot.bench.server;

import dev.earshot.client.Client;
import dev.earshot.client.MirrorListener;
import dev.earshot.message.Message;
import java.io.IOException;

/** A player of the soak who behaves, and checks that its own numbers and the game's ticks all arrive in turn. */
final class Regular implements MirrorListener {
    static final String NUMBER = "bench:number";

    private final Client client;
    private int sent;
    private int answers;
    private int ticks;
    private int lastTick;
    private int outOfTurn;

    Regular(Client.Builder room) throws IOException {
        client = room.listener(this).join();
    }

    Client client() {
        return client;
    }

    void act() {
        client.send(NUMBER, sent++);
    }

    @Override
    public void heard(Object sender, Message signal) {
        if (signal.name().equals(NUMBER)) {
            outOfTurn += signal.getInt("number") == answers++ ? 0 : 1;
        } else if (signal.name().equals("tick")) {
            int tick = signal.getInt("frame");
            outOfTurn += ticks++ == 0 || tick == lastTick + 1 ? 0 : 1;
            lastTick = tick;
        }
    }

    int signalsHeard() {
        return client.view(mirror -> answers + ticks);
    }

    /** Waits for the last answers. Throws if the player did not stay connected. */
    int lostOrReordered() {
        client.echo().join();
        return client.view(mirror -> outOfTurn + Math.abs(sent - answers));
    }
}
