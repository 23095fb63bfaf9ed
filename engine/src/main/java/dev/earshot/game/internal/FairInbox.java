package dev.earshot.game.internal;

import dev.earshot.bus.Signal;
import dev.earshot.bus.internal.JavaBus;
import dev.earshot.common.Limit;
import dev.earshot.common.Limits;
import dev.earshot.game.Inbox;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/** A queue for each sender, served in turn, so that a busy sender neither delays nor crowds out the others. */
final class FairInbox implements Inbox {
    record Message(
            Object sender, Signal<?> signal, @Nullable Object payload) {}

    private final int capacity;
    private final int share;
    private final IdentityHashMap<Object, Queue<Message>> bySender = new IdentityHashMap<>();
    private final Queue<Queue<Message>> turns = new ArrayDeque<>();
    private int size;
    private boolean closed;

    FairInbox(Limits limits) {
        capacity = limits.get(Limit.INBOX);
        share = limits.get(Limit.INBOX_PER_SENDER);
    }

    @Override
    public <T> boolean offer(Object sender, Signal<T> signal, T payload) {
        return add(new Message(sender, signal, payload));
    }

    @Override
    public boolean offer(Object sender, Signal<Void> signal) {
        return add(new Message(sender, signal, null));
    }

    private synchronized boolean add(Message message) {
        JavaBus.requireSendable(message.sender, message.signal, message.payload);
        if (closed || size == capacity) {
            return false;
        }
        Queue<Message> queue = bySender.computeIfAbsent(message.sender, sender -> new ArrayDeque<>());
        if (queue.size() == share) {
            return false;
        }
        if (queue.isEmpty()) {
            turns.add(queue);
        }
        queue.add(message);
        size++;
        return true;
    }

    /** The next call goes on with the sender whose turn it is. */
    synchronized List<Message> take(int most) {
        if (size == 0) {
            return List.of();
        }
        var taken = new ArrayList<Message>();
        for (; size > 0 && taken.size() < most; size--) {
            Queue<Message> queue = turns.remove();
            Message message = queue.remove();
            taken.add(message);
            if (queue.isEmpty()) {
                bySender.remove(message.sender);
            } else {
                turns.add(queue);
            }
        }
        return taken;
    }

    synchronized boolean isEmpty() {
        return size == 0;
    }

    synchronized void close() {
        closed = true;
        bySender.clear();
        turns.clear();
        size = 0;
    }
}
