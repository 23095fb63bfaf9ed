package dev.earshot.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.Gson;
import com.google.gson.JsonObject;
import java.net.URI;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.Map;
import java.util.Queue;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Speaks the DevTools protocol, as Chrome would. */
final class DevTools implements AutoCloseable {
    private static final Pattern ADDRESS = Pattern.compile("ws://127\\.0\\.0\\.1:\\d+/[\\w-]{32,}");

    /** A call frame; {@code place} is as in {@code ship.js:12}. */
    record Pause(String place, String frameId) {}

    private final JsonSocket socket;
    private final Map<String, String> scriptIds = new HashMap<>();
    private final Queue<JsonObject> pauses = new ArrayDeque<>();
    private int lastId;

    /** Attaches at the address that is in {@code standardError}, and lets the game run. */
    DevTools(String standardError) throws InterruptedException {
        socket = new JsonSocket(addressIn(standardError));
        call("Runtime.enable", Map.of());
        call("Debugger.enable", Map.of());
        call("Runtime.runIfWaitingForDebugger", Map.of());
    }

    static URI addressIn(String standardError) {
        Matcher address = ADDRESS.matcher(standardError);
        assertThat(address.find()).as("an address in %s", standardError).isTrue();
        return URI.create(address.group());
    }

    String sourceOf(String file) throws InterruptedException {
        while (!scriptIds.containsKey(urlOf(file))) {
            read();
        }
        return call("Debugger.getScriptSource", Map.of("scriptId", scriptIds.get(urlOf(file))))
                .get("scriptSource")
                .getAsString();
    }

    String breakAt(String file, int line) throws InterruptedException {
        return call("Debugger.setBreakpointByUrl", Map.of("url", urlOf(file), "lineNumber", line - 1))
                .get("breakpointId")
                .getAsString();
    }

    Pause nextPause() throws InterruptedException {
        while (pauses.isEmpty()) {
            read();
        }
        JsonObject frame = pauses.remove().getAsJsonArray("callFrames").get(0).getAsJsonObject();
        int line = frame.getAsJsonObject("location").get("lineNumber").getAsInt() + 1;
        return new Pause(
                frame.get("url").getAsString().replaceFirst(".*/", "") + ":" + line,
                frame.get("callFrameId").getAsString());
    }

    String evaluate(Pause pause, String expression) throws InterruptedException {
        return call("Debugger.evaluateOnCallFrame", Map.of("callFrameId", pause.frameId, "expression", expression))
                .getAsJsonObject("result")
                .get("value")
                .getAsString();
    }

    /** Does not wait for the answer, since the game may end first. */
    void resume() {
        send("Debugger.resume", Map.of());
    }

    JsonObject call(String method, Map<String, ?> params) throws InterruptedException {
        send(method, params);
        JsonObject message = read();
        while (!message.has("id") || message.get("id").getAsInt() != lastId) {
            message = read();
        }
        assertThat(message.has("result")).as("%s", message).isTrue();
        return message.getAsJsonObject("result");
    }

    private void send(String method, Map<String, ?> params) {
        socket.send(new Gson().toJson(Map.of("id", ++lastId, "method", method, "params", params)));
    }

    private JsonObject read() throws InterruptedException {
        JsonObject message = socket.next();
        JsonObject params = message.getAsJsonObject("params");
        switch (message.has("method") ? message.get("method").getAsString() : "") {
            case "Debugger.scriptParsed" ->
                scriptIds.put(
                        params.get("url").getAsString(), params.get("scriptId").getAsString());
            case "Debugger.paused" -> pauses.add(params);
            default -> {}
        }
        return message;
    }

    private static String urlOf(String file) {
        return "file:///(game)/" + file;
    }

    @Override
    public void close() {
        socket.close();
    }
}
