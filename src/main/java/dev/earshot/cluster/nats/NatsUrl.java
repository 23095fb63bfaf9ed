package dev.earshot.cluster.nats;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLDecoder;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The value of {@code --nats}, with its credentials taken out before any library or message sees the addresses. */
final class NatsUrl {
    private static final Pattern NEXT_URL = Pattern.compile("(?i),\\s*(?=(nats|tls)://)");
    private static final Pattern URL = Pattern.compile("(?is)(?:([a-z]+)://)?(?:(.*)@)?([^@]*)");
    private static final Pattern HOST = Pattern.compile("([\\w.-]+|\\[[\\p{XDigit}:.]+])(?::(\\d{1,5}))?/?");
    private static final int DEFAULT_PORT = 4222;

    private final List<String> addresses = new ArrayList<>();
    private @Nullable String userInfo;

    NatsUrl(String text) throws ClusterException {
        for (String url : NEXT_URL.split(text.strip(), -1)) {
            var parts = URL.matcher(url);
            if (!parts.matches()) {
                throw invalid("is not a URL");
            }
            String scheme = parts.group(1) == null ? "nats" : parts.group(1).toLowerCase(Locale.ROOT);
            if (!scheme.equals("nats") && !scheme.equals("tls")) {
                throw invalid("begins " + scheme + "://");
            }
            takeUserInfo(parts.group(2));
            for (String host : parts.group(3).split(",", -1)) {
                addresses.add(scheme + "://" + hostAndPort(host.strip()));
            }
        }
    }

    private NatsUrl(String address, @Nullable String userInfo) {
        addresses.add(address);
        this.userInfo = userInfo;
    }

    /** One for each address, with the same credentials. */
    List<NatsUrl> split() {
        return addresses.stream()
                .distinct()
                .map(address -> new NatsUrl(address, userInfo))
                .toList();
    }

    private void takeUserInfo(@Nullable String found) throws ClusterException {
        if (found != null && userInfo != null && !found.equals(userInfo)) {
            throw new ClusterException("the URLs in --nats have different credentials; allowed: the same for all");
        }
        userInfo = found != null ? found : userInfo;
    }

    private static String hostAndPort(String text) throws ClusterException {
        var parts = HOST.matcher(text);
        if (!parts.matches()) {
            throw invalid("has no usable host and port");
        }
        int port = parts.group(2) == null ? DEFAULT_PORT : Integer.parseInt(parts.group(2));
        if (port < 1 || port > 0xffff) {
            throw invalid("has a port outside 1 to 65535");
        }
        return parts.group(1) + ":" + port;
    }

    /** A mistyped URL is not shown, since any part of it may be a password. */
    private static ClusterException invalid(String fault) {
        return new ClusterException(
                "--nats " + fault + "; allowed: nats://HOST:PORT or tls://HOST:PORT, or several with commas between");
    }

    List<String> addresses() {
        return List.copyOf(addresses);
    }

    boolean wantsTls() {
        return addresses.stream().anyMatch(address -> address.startsWith("tls:"));
    }

    /** Nothing, or a token, or a user and a password. */
    List<String> credentials() {
        return userInfo == null
                ? List.of()
                : Stream.of(userInfo.split(":", 2)).map(NatsUrl::unescape).toList();
    }

    private static String unescape(String text) {
        try {
            return URLDecoder.decode(text.replace("+", "%2B"), UTF_8);
        } catch (IllegalArgumentException aPlainPercentSign) {
            return text;
        }
    }

    @Override
    public String toString() {
        return String.join(",", addresses);
    }
}
