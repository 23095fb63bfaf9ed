package dev.earshot.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;

/** A WebSocket that carries JSON objects, as those of the inspector panel and of DevTools do. */
final class JsonSocket implements AutoCloseable {
    private static final int PATIENCE_SECONDS = 90;

    private final BlockingQueue<String> received = new LinkedBlockingQueue<>();
    private final WebSocket socket;

    /** {@code headers} are names and values in turn. */
    JsonSocket(URI address, String... headers) {
        var builder = HttpClient.newBuilder()
                .proxy(HttpClient.Builder.NO_PROXY)
                .build()
                .newWebSocketBuilder();
        for (int i = 0; i < headers.length; i += 2) {
            builder.header(headers[i], headers[i + 1]);
        }
        socket = builder.buildAsync(address, new Reader()).join();
    }

    static JsonSocket panelOf(Served server, String... headers) {
        return new JsonSocket(URI.create("ws://" + server.address().getAuthority() + "/r/main/inspector"), headers);
    }

    void send(String text) {
        socket.sendText(text, true).join();
    }

    JsonObject next() throws InterruptedException {
        String text = received.poll(PATIENCE_SECONDS, TimeUnit.SECONDS);
        assertThat(text).as("the next message").startsWith("{");
        return JsonParser.parseString(text).getAsJsonObject();
    }

    JsonObject ask(String question) throws InterruptedException {
        send(question);
        return next();
    }

    JsonObject askUntil(String question, Predicate<JsonObject> wanted) throws InterruptedException {
        long began = System.nanoTime();
        JsonObject answer = ask(question);
        while (!wanted.test(answer)) {
            assertThat(System.nanoTime() - began)
                    .as("waiting, at %s", answer)
                    .isLessThan(TimeUnit.SECONDS.toNanos(PATIENCE_SECONDS));
            answer = ask(question);
        }
        return answer;
    }

    @Override
    public void close() {
        socket.abort();
    }

    private final class Reader implements WebSocket.Listener {
        private final StringBuilder message = new StringBuilder();

        @Override
        public CompletionStage<?> onText(WebSocket from, CharSequence part, boolean last) {
            message.append(part);
            if (last) {
                received.add(message.toString());
                message.setLength(0);
            }
            from.request(1);
            return null;
        }

        @Override
        public CompletionStage<?> onClose(WebSocket from, int status, String reason) {
            received.add("closed with " + status);
            return null;
        }

        @Override
        public void onError(WebSocket from, Throwable error) {
            received.add(error.toString());
        }
    }
}
