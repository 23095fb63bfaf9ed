package dev.earshot.bus.internal.facade;

import dev.earshot.bus.BusInbox;
import dev.earshot.bus.Signal;
import dev.earshot.bus.internal.Channel;
import dev.earshot.bus.internal.failure.FailureReport;
import dev.earshot.bus.spi.InboxMessage;
import dev.earshot.common.Limit;
import dev.earshot.common.Limits;
import dev.earshot.common.internal.FairQueue;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What other threads offer to a bus. Each sender has a share of it, so that a busy one neither delays nor crowds out the others. */
public class FairInbox implements BusInbox {
    public static final int DEFAULT_MESSAGES_PER_FRAME = 64;

    private final int capacity;
    private final int capacityPerSender;
    private final FairQueue<Object, InboxMessage> queue = new FairQueue<>();
    private @Nullable Supplier<List<InboxMessage>> replacement;
    private boolean closed;

    public FairInbox(Limits limits) {
        capacity = limits.get(Limit.INBOX);
        capacityPerSender = limits.get(Limit.INBOX_PER_SENDER);
    }

    @Override
    public <T> boolean offer(Object sender, Signal<T> signal, T payload) {
        return add(new InboxMessage(sender, signal, payload));
    }

    @Override
    public boolean offer(Object sender, Signal<Void> signal) {
        return add(new InboxMessage(sender, signal, null));
    }

    private synchronized boolean add(InboxMessage message) {
        JavaBus.requireSendable(message.sender(), message.signal(), message.payload());
        if (closed || queue.size() == capacity || queue.sizeOf(message.sender()) == capacityPerSender) {
            return false;
        }
        queue.add(message.sender(), message);
        return true;
    }

    /** For the builders. */
    public static int checkMessagesPerFrame(int messages) {
        if (messages < 1) {
            throw new IllegalArgumentException("messagesPerFrame is " + messages + "; allowed: 1 or more");
        }
        return messages;
    }

    /**
     * On the bus's thread, inside a turn. Multicasts up to {@code max} messages, and drops those of senders that are
     * {@code gone}. The thread that offered a message cannot be given an exception, so one that does not fit is reported.
     */
    public void deliver(JavaBus bus, int max, Predicate<Object> gone) {
        List<InboxMessage> taken = take(max);
        List<InboxMessage> messages = replacement == null ? taken : replacement.get();
        for (InboxMessage message : messages) {
            bus.router().host().took(message);
        }
        for (InboxMessage message : messages) {
            try {
                if (!gone.test(message.sender())) {
                    Channel channel = bus.checkSend(message.sender(), message.signal(), message.payload());
                    bus.router().dispatcher().send(channel, message.sender(), message.payload());
                }
            } catch (RuntimeException refused) {
                FailureReport report = FailureReport.of("the inbox dropped a message: " + refused.getMessage(), null);
                bus.router()
                        .failures()
                        .report(report.withCause(refused)
                                .during(message.signal().name(), null, null));
            }
        }
    }

    /** On the bus's thread. From now on each frame gets these {@code messages}, and drops what was offered. */
    public void replaceWith(Supplier<List<InboxMessage>> messages) {
        replacement = messages;
    }

    private synchronized List<InboxMessage> take(int max) {
        return queue.take(max);
    }

    public synchronized int size() {
        return queue.size();
    }

    public synchronized void close() {
        closed = true;
        queue.clear();
    }
}
