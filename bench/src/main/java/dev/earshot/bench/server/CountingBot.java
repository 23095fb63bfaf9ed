package dev.earshot.bench.server;

import dev.earshot.client.Client;
import dev.earshot.client.MirrorListener;
import dev.earshot.message.Message;
import dev.earshot.tools.Bot;
import java.io.IOException;
import java.time.Duration;
import java.util.function.Consumer;

/** A {@link Bot} that also sends numbers, which {@code numbered.js} returns, and checks that all come back in turn. */
final class CountingBot implements MirrorListener {
    private static final String NUMBER = "bench:number";

    private final Bot bot;
    private int sent;
    private int expected;
    private int outOfTurn;

    CountingBot(Client.Builder room, int seed, Consumer<Duration> latencies) throws IOException {
        bot = new Bot(room.name("Bot " + seed).listener(this).join(), seed, latencies);
    }

    Client client() {
        return bot.client();
    }

    void act() {
        bot.act();
        client().send(NUMBER, sent++);
    }

    @Override
    public void heard(Object sender, Message signal) {
        if (signal.name().equals(NUMBER)) {
            outOfTurn += signal.getInt("number") == expected ? 0 : 1;
            expected++;
        }
    }

    int sent() {
        return sent;
    }

    /** Waits for the last answers. Throws if the bot did not stay connected. */
    int lostOrReordered() {
        client().echo().join();
        return client().view(mirror -> outOfTurn + Math.abs(sent - expected));
    }
}
