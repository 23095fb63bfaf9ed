package dev.earshot.cluster;

import dev.earshot.cluster.nats.Bucket;
import dev.earshot.cluster.nats.DaemonThreads;
import dev.earshot.cluster.nats.Deadline;
import dev.earshot.cluster.nats.NatsNodes;
import dev.earshot.cluster.nats.OperatorLog;
import dev.earshot.cluster.nats.Timing;
import java.io.IOException;
import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * This server's lease: a key that NATS expires, and that the server renews by revision. All its rooms name that one key,
 * so renewing costs the same however many there are. A key is never used again after its {@link LeaseTerm}.
 *
 * <p>An election in NATS can outlast the key. So while renewals fail but most nodes answer, the term goes on without it.
 * That is safe because nobody can take a room until there is a leader; this server then reaches that leader too; and the
 * others {@linkplain #mayTakeOver give it time} to do so, and {@linkplain Peers#holderOf ask it} before they act.
 */
final class Membership {
    private final NatsNodes nats;
    private final Bucket servers;
    private final Bucket rooms;
    private final Timing timing;
    private final NatsClock clock;
    private final LocalServer self;
    private final OperatorLog operatorLog;

    private volatile @Nullable LeaseTerm term;
    private volatile Deadline quarantine = Deadline.after(Duration.ZERO);
    private volatile Deadline othersMayOverstayUntil = Deadline.after(Duration.ZERO);

    /** NATS must have the key until then, by the last renewal. */
    private volatile Deadline storedUntil = Deadline.after(Duration.ZERO);

    /** With no renewal by then, the election is long enough that another server's key may expire while it plays on. */
    private volatile Deadline renewedLatelyUntil = Deadline.after(Duration.ZERO);

    private volatile Deadline mayOverstayUntil = Deadline.after(Duration.ZERO);

    private @Nullable String storeId;
    private @Nullable LeaseTerm lapsed;
    private long revision;
    private boolean lastRenewalFailed = true;
    private boolean left;

    Membership(
            NatsNodes nats, Bucket servers, Bucket rooms, NatsClock clock, LocalServer self, OperatorLog operatorLog) {
        this.nats = nats;
        this.servers = servers;
        this.rooms = rooms;
        this.timing = nats.timing();
        this.clock = clock;
        this.self = self;
        this.operatorLog = operatorLog;
    }

    /** Any thread. */
    Optional<LeaseTerm> term() {
        return Optional.ofNullable(term).filter(LeaseTerm::running);
    }

    /**
     * Whether a room with no owner in NATS is really free. After NATS has lost its store, a room may still be running
     * elsewhere until the earlier leases have run out. Any thread; ask after reading the room.
     */
    boolean mayTakeRooms(LeaseTerm under) throws IOException {
        // The key is made again only after the quarantine is set, so a loss not yet noticed here shows as no key.
        return servers.read(under.id()).exists() && quarantine.passed();
    }

    /**
     * Whether an owner whose key has expired has really stopped. Not if this server has just sat out an election, as
     * that one may have too. Any thread.
     */
    boolean mayTakeOver() {
        return othersMayOverstayUntil.passed();
    }

    /** Takes the first lease. A NATS that is busy making the buckets may miss some answers. */
    void begin() throws IOException {
        Deadline timeout = Deadline.after(timing.joinTimeout());
        while (true) {
            try {
                renew();
                return;
            } catch (IOException failed) {
                if (failed instanceof Bucket.RefusedException
                        || timeout.passed()
                        || !DaemonThreads.pause(Timing.RETRY)) {
                    throw failed;
                }
            }
        }
    }

    /** Renews the lease, or begins another if it has ended. */
    synchronized void renew() throws IOException {
        if (left) {
            return;
        }
        try {
            renewOnce();
            nats.noteSuccess();
        } catch (IOException failed) {
            nats.turnToAnother();
            throw failed;
        }
    }

    /** Most nodes answer. Any thread; it does not wait for a renewal, which may be stuck. */
    void allowOverstay(Deadline until) {
        if (mayOverstayUntil.passed()) {
            return;
        }
        term().ifPresent(running -> {
            running.extendTo(until);
            if (renewedLatelyUntil.passed()) {
                othersMayOverstayUntil = Deadline.after(Timing.OVERSTAY.plus(timing.requestTimeout()));
            }
        });
    }

    private void renewOnce() throws IOException {
        LeaseTerm old = term;
        if (old != null && !old.running()) {
            operatorLog.log("this server's lease was not renewed in time, so its rooms have stopped;"
                    + " it takes rooms again as soon as NATS answers");
            term = null;
            lapsed = old;
        }
        boolean mustLook = lastRenewalFailed;
        lastRenewalFailed = true;
        if (mustLook) {
            checkStore();
        }
        if (!write()) {
            checkStore();
            if (!write()) {
                throw new IOException("another has written this server's lease");
            }
        }
        lastRenewalFailed = false;
        if (lapsed != null) {
            // NATS may still have it, which holds its rooms back and counts this server twice.
            servers.remove(lapsed.id());
            lapsed = null;
        }
    }

    /** After a failure, the last write may or may not have been made, and NATS may have lost its store. */
    private void checkStore() throws IOException {
        servers.ensure();
        rooms.ensure();
        String id = rooms.id();
        boolean lost = storeId != null && !id.equals(storeId);
        boolean missing = false;
        LeaseTerm now = term;
        if (now != null) {
            long found = servers.read(now.id()).revision();
            missing = found < revision;
            lost |= missing && !storedUntil.passed();
            revision = found;
        }
        storeId = id;
        if (lost) {
            quarantine = Deadline.after(timing.leaseDuration());
            operatorLog.log("NATS has lost its store: running rooms are stored again, and others wait "
                    + timing.leaseDuration().toSeconds() + " s to open");
            term().ifPresent(LeaseTerm::markStoreLost);
        } else if (missing) {
            term().ifPresent(LeaseTerm::markExpired);
        }
    }

    private boolean write() throws IOException {
        Deadline deadline = Deadline.after(timing.leaseDuration());
        LeaseTerm old = term;
        LeaseTerm next = old != null ? old : new LeaseTerm(self.process(), deadline);
        if (!next.running()) {
            throw new IOException("the lease has ended");
        }
        long before = NatsClock.localMillis();
        var written =
                servers.replace(next.id(), old != null ? revision : 0, NatsFormat.ADVERT.encode(self.advert(next)));
        long after = NatsClock.localMillis();
        if (written.isEmpty()) {
            return false;
        }
        revision = written.getAsLong();
        storedUntil = deadline;
        renewedLatelyUntil = Deadline.after(timing.leaseDuration().minus(Timing.OVERSTAY));
        mayOverstayUntil = Deadline.after(Timing.ELECTION);
        next.extendTo(deadline);
        term = next;
        Bucket.Entry entry = servers.read(next.id());
        if (entry.revision() == revision) {
            clock.align(entry.writtenAt(), before, after);
        }
        return true;
    }

    /**
     * Stops whatever rooms still run, and only then frees them. A renewal that is still on its way is removed too, or
     * refused for its revision.
     */
    synchronized void leave() throws IOException {
        left = true;
        LeaseTerm last = term;
        if (last != null) {
            last.end();
            servers.remove(last.id());
        }
    }
}
