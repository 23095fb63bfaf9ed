package dev.earshot.bus.internal;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The receivers that must still hear a send whose sender was disconnected. It pins the lists that filtered on that
 * sender until the send is over.
 */
final class PendingAudience {
    private final List<ListenerList> lists = new ArrayList<>(1);

    /** Adds the lists that {@code sender} has on {@code channel} as it is disconnected. */
    static PendingAudience add(@Nullable PendingAudience earlier, Channel channel, Object sender) {
        PendingAudience pending = earlier == null ? new PendingAudience() : earlier;
        for (ListenerList list : channel.listsFilteringOn(sender)) {
            list.pin();
            pending.lists.add(list);
        }
        return pending;
    }

    /** The lingering listeners together with those of {@code live}. One that subscribed anew hears the send once. */
    ListenerList audienceWith(List<ListenerList> live) {
        var newestFirst = new ArrayList<>(live);
        for (int i = lists.size() - 1; i >= 0; i--) {
            newestFirst.add(lists.get(i));
        }
        var seen = new HashSet<Listener.Key>();
        var audience = new ListenerList(null, null);
        for (ListenerList list : newestFirst) {
            list.activeItems().stream()
                    .filter(listener -> seen.add(listener.key()))
                    .forEach(audience::add);
        }
        return audience;
    }

    void release() {
        lists.forEach(ListenerList::unpin);
    }
}
