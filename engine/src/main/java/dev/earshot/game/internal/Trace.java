package dev.earshot.game.internal;

import dev.earshot.bus.internal.Delivery;
import dev.earshot.bus.internal.Names;
import dev.earshot.bus.internal.Schedule;
import dev.earshot.bus.internal.ScriptSide;
import dev.earshot.bus.internal.Tracer;
import dev.earshot.common.internal.Text;
import dev.earshot.common.internal.WeakIdentityMap;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** Writes a line for each send and each call, indented by depth. The second object of a name is {@code Name#2}. */
public final class Trace implements Tracer {
    private final Schedule schedule;
    private final Consumer<String> lines;
    private final WeakIdentityMap<String> names = new WeakIdentityMap<>();
    private final Map<String, Integer> namesakes = new HashMap<>();

    public Trace(Schedule schedule, Consumer<String> lines) {
        this.schedule = schedule;
        this.lines = lines;
    }

    @Override
    public void sending(Delivery delivery) {
        String args = delivery.payload() instanceof ScriptSide.Arguments fromScript
                ? fromScript.toString()
                : delivery.arguments().stream().map(Names::of).collect(Collectors.joining(", "));
        write(
                delivery,
                nameOf(delivery.sender()) + " sends " + delivery.channel().name() + "(" + args + ")");
    }

    @Override
    public void calling(Delivery delivery, Object receiver) {
        write(delivery, "  to " + nameOf(receiver));
    }

    private void write(Delivery delivery, String text) {
        lines.accept("[" + schedule.frame() + "] " + "    ".repeat(delivery.depth() - 1) + Text.oneLine(text));
    }

    private String nameOf(Object object) {
        String name = names.get(object);
        if (name == null) {
            name = Names.of(object);
            int number = namesakes.merge(name, 1, Integer::sum);
            name = number == 1 ? name : name + "#" + number;
            names.put(object, name);
        }
        return name;
    }
}
