package dev.earshot.cluster;

import dev.earshot.cluster.nats.Deadline;
import dev.earshot.cluster.nats.Timing;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The addresses that this server gives its players for when it is gone: a few others, picked at random. Those that have
 * left stay at the end for a while, since a server often comes back at the same address. Later it may be a stranger's.
 */
final class OtherServers {
    private static final int MAX = 8;

    /** Listing the servers costs as much as there are of them, so all together do it at most ten times a second. */
    private static final Duration PAUSE_PER_SERVER = Duration.ofMillis(100);

    private static final Duration REMEMBERED = Duration.ofMinutes(10);

    private final Peers peers;
    private final String ownAddress;
    private final Map<String, String> addressByLease = new LinkedHashMap<>();
    private final Map<String, Deadline> forgottenAt = new HashMap<>();
    private volatile List<String> addresses = List.of();
    private Duration pause = Timing.RENEWAL;

    OtherServers(Peers peers, String ownAddress) {
        this.peers = peers;
        this.ownAddress = ownAddress;
    }

    /** Any thread. */
    List<String> addresses() {
        return addresses;
    }

    /** Waits for NATS, and returns how long to pause before the next call. One thread at a time. */
    Duration refresh() {
        try {
            var leases = new ArrayList<>(peers.leases());
            pause = Collections.max(List.of(Timing.RENEWAL, PAUSE_PER_SERVER.multipliedBy(leases.size())));
            addressByLease.keySet().retainAll(Set.copyOf(leases));
            Collections.shuffle(leases);
            for (String lease : leases) {
                if (addressByLease.size() < MAX && !addressByLease.containsKey(lease)) {
                    peers.listedAs(lease).ifPresent(server -> addressByLease.put(lease, server.address()));
                }
            }
            forgottenAt.values().removeIf(Deadline::passed);
            addressByLease.values().forEach(address -> forgottenAt.put(address, Deadline.after(REMEMBERED)));
            addresses = Stream.concat(addressByLease.values().stream(), addresses.stream())
                    .filter(address -> forgottenAt.containsKey(address) && !address.equals(ownAddress))
                    .distinct()
                    .limit(MAX)
                    .toList();
        } catch (IOException unreachable) {
            // The last list is the best that there is.
        }
        return pause;
    }
}
