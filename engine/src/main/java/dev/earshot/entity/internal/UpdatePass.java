package dev.earshot.entity.internal;

import dev.earshot.bus.internal.FailureLog;
import dev.earshot.bus.internal.Names;
import dev.earshot.bus.internal.Report;
import dev.earshot.entity.Updatable;
import org.jspecify.annotations.Nullable;

/**
 * The components that update, and the walk over them. The walk is a cursor: it calls Java's components itself, and
 * stops at each that a script made, for the script side to call.
 */
public final class UpdatePass {
    /** Marks a component that a script made. */
    public interface Scripted {
        boolean updates();
    }

    private final IdOrder<Object> components = new IdOrder<>();
    private final FailureLog failures;
    private final Census census;
    private int next;
    private int end;
    private double dt;

    UpdatePass(FailureLog failures, Census census) {
        this.failures = failures;
        this.census = census;
    }

    void add(LiveEntity entity) {
        for (int i = 0; i < entity.size(); i++) {
            Object component = entity.componentAt(i);
            if (component instanceof Scripted scripted ? scripted.updates() : component instanceof Updatable) {
                components.add(entity.id(), component);
            }
        }
    }

    void remove(LiveEntity entity) {
        components.removeAll(entity.id());
    }

    public boolean isEmpty() {
        return components.size() == 0;
    }

    /** Walks the entities up to {@code lastId}. {@code walker} must call {@link #next} until that returns null. */
    void run(long lastId, double dt, Runnable walker) {
        this.dt = dt;
        next = 0;
        end = components.beginWalk(lastId + 1);
        try {
            walker.run();
        } finally {
            end = 0;
            components.endWalk();
        }
    }

    /** Updates Java's components up to the next of a script's, and returns that; null at the end. */
    public @Nullable Object next() {
        while (next < end) {
            Object component = components.at(next++);
            if (component instanceof Updatable updatable) {
                try {
                    updatable.update(dt);
                } catch (Throwable thrown) {
                    failures.report(Report.caught(thrown).withDetails(during(Names.of(updatable))));
                }
            } else if (component != null) {
                return component;
            }
        }
        return null;
    }

    /** Says, for a report, whose update is running. */
    public String during(String component) {
        Object entity = census.find(components.idAt(next - 1));
        return "while " + component + (entity == null ? "" : " of " + entity) + " updated";
    }
}
