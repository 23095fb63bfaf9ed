package dev.earshot.client;

import dev.earshot.common.internal.Text;
import java.net.URI;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Derives a room's WebSocket address from the address of its page. */
final class RoomAddress {
    private static final Pattern ROOM = Pattern.compile("(.*/r/[^/]+)/?");

    private RoomAddress() {}

    /** The page of the same room on the server that has this public URL. */
    static URI onServer(String server, URI page) {
        String socket = socketOf(page).getRawPath();
        return URI.create(server).resolve(socket.replaceFirst(".*(/r/[^/]+)/socket", "$1"));
    }

    /** Throws {@link IllegalArgumentException} for what cannot be a room's page. */
    static URI socketOf(URI page) {
        String scheme = Objects.requireNonNullElse(page.getScheme(), "").toLowerCase(Locale.ROOT);
        if (!(scheme.equals("http") || scheme.equals("https")) || page.getHost() == null) {
            throw new IllegalArgumentException("the address is " + Text.quote(page.toString())
                    + "; allowed: a room's page, as in http://127.0.0.1:8080/r/NAME");
        }
        Matcher named = ROOM.matcher(page.getRawPath());
        String room = named.matches() ? named.group(1) : page.getRawPath().replaceFirst("/?$", "/r/main");
        return URI.create(scheme.replace("http", "ws") + "://" + page.getRawAuthority() + room + "/socket");
    }
}
