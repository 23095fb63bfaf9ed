package dev.earshot.cluster.nats;

import static dev.earshot.cluster.nats.Secrets.Name.NATS_CREDS;
import static dev.earshot.cluster.nats.Secrets.Name.NATS_NKEY;
import static dev.earshot.cluster.nats.Secrets.Name.NATS_PASSWORD;
import static dev.earshot.cluster.nats.Secrets.Name.NATS_TOKEN;
import static dev.earshot.cluster.nats.Secrets.Name.NATS_USER;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.nats.client.AuthHandler;
import io.nats.client.Nats;
import io.nats.client.Options;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The addresses of NATS, and the credentials for it. {@code toString()} shows only the addresses. */
public final class NatsAccess {
    private static final Pattern SEED = Pattern.compile("\\bSU[A-Z2-7]{56}\\b");

    private final NatsUrl url;
    private final Secrets secrets;
    private final boolean tls;

    /** {@code file} has the same settings as {@code environment}, and wins; credentials in {@code url} win over both. */
    public NatsAccess(String url, Map<String, String> environment, @Nullable Path file) throws ClusterException {
        this.url = new NatsUrl(url);
        this.secrets = new Secrets(environment, file);
        this.tls = this.url.wantsTls() || Tls.isSetIn(secrets);
        options();
    }

    private NatsAccess(NatsUrl url, NatsAccess whole) {
        this.url = url;
        this.secrets = whole.secrets;
        this.tls = whole.tls;
    }

    /** One for each address. */
    List<NatsAccess> nodes() {
        return url.split().stream().map(node -> new NatsAccess(node, this)).toList();
    }

    /** Reads the key and certificate files anew, so that a new connection uses renewed ones. */
    Options.Builder options() throws ClusterException {
        var options = new Options.Builder();
        try {
            options.servers(url.addresses().toArray(String[]::new));
        } catch (IllegalArgumentException refused) {
            throw new ClusterException("--nats has a host that is not valid; allowed: a DNS name or an IP address");
        }
        // A certificate is checked against the name, so jnats must not put an address in its place.
        options.hostnameResolveMode(Options.HostnameResolveMode.HappyEyeballs);
        if (usesTls()) {
            options.sslContext(Tls.context(secrets));
        }
        refuseBoth(NATS_CREDS, NATS_NKEY);
        if (secrets.has(NATS_CREDS) || secrets.has(NATS_NKEY)) {
            options.authHandler(signer(secrets.has(NATS_CREDS) ? NATS_CREDS : NATS_NKEY));
        }
        List<String> credentials = url.credentials().isEmpty() ? plainCredentials() : url.credentials();
        if (credentials.size() == 1) {
            options.token(credentials.get(0).toCharArray());
        } else if (credentials.size() == 2) {
            options.userInfo(credentials.get(0), credentials.get(1));
        }
        return options;
    }

    boolean usesTls() {
        return tls;
    }

    private List<String> plainCredentials() throws ClusterException {
        if (secrets.has(NATS_USER) != secrets.has(NATS_PASSWORD)) {
            throw new ClusterException("only one of NATS_USER and NATS_PASSWORD is set; allowed: both or neither");
        }
        refuseBoth(NATS_USER, NATS_TOKEN);
        return Stream.of(NATS_TOKEN, NATS_USER, NATS_PASSWORD)
                .flatMap(name -> secrets.text(name).stream())
                .toList();
    }

    private void refuseBoth(Secrets.Name one, Secrets.Name other) throws ClusterException {
        if (secrets.has(one) && secrets.has(other)) {
            throw new ClusterException("both " + one + " and " + other + " are set; allowed: one of them");
        }
    }

    private AuthHandler signer(Secrets.Name name) throws ClusterException {
        String text = secrets.file(name);
        var seed = SEED.matcher(text);
        try {
            if (seed.find()) {
                AuthHandler signer = name == NATS_CREDS
                        ? Nats.staticCredentials(text.getBytes(UTF_8))
                        : Nats.staticCredentials(null, seed.group().toCharArray());
                signer.sign(new byte[1]);
                return signer;
            }
        } catch (RuntimeException notASeed) {
            // Refused below, in words that cannot hold any of the file.
        }
        throw new ClusterException("the file that " + name + " names is not valid; allowed: "
                + (name == NATS_CREDS ? "a .creds file with a user's JWT and seed" : "a user's NKey seed"));
    }

    @Override
    public String toString() {
        return url.toString();
    }
}
