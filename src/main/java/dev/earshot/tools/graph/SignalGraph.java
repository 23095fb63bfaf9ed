package dev.earshot.tools.graph;

import dev.earshot.tools.SignalCensus;
import dev.earshot.tools.SignalCensus.Use;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;

/** A run's signals, by name, each with the kinds of object that sent it and that subscribed to it. */
public record SignalGraph(String title, long frames, List<Node> signals) {
    public record Node(String name, List<Use> sends, List<Use> subscriptions) {
        long timesSent() {
            return sends.stream().mapToLong(Use::count).sum();
        }

        /** What is amiss with this signal, or "". */
        String remark() {
            if (timesSent() == 0) {
                return sends.isEmpty() ? "never sent" : "posted, never delivered";
            }
            return subscriptions.stream().allMatch(use -> use.heard() == 0) ? "nobody heard" : "";
        }
    }

    public static SignalGraph of(String title, long frames, SignalCensus census, Predicate<String> chosen) {
        Map<String, Node> nodes = new TreeMap<>();
        census.sends().forEach(use -> nodeOf(nodes, use).sends.add(use));
        census.subscriptions().forEach(use -> nodeOf(nodes, use).subscriptions.add(use));
        nodes.keySet().removeIf(chosen.negate());
        return new SignalGraph(title, frames, List.copyOf(nodes.values()));
    }

    private static Node nodeOf(Map<String, Node> nodes, Use use) {
        return nodes.computeIfAbsent(use.signal(), name -> new Node(name, new ArrayList<>(), new ArrayList<>()));
    }

    List<Use> sends() {
        return signals.stream().flatMap(node -> node.sends.stream()).toList();
    }

    List<Use> subscriptions() {
        return signals.stream().flatMap(node -> node.subscriptions.stream()).toList();
    }

    static String number(long count) {
        return String.format(Locale.ROOT, "%,d", count);
    }
}
