package dev.earshot.bench;

import dev.earshot.bench.bus.ChurnGroup;
import dev.earshot.bench.bus.CrowdGroup;
import dev.earshot.bench.bus.FilteredSendGroup;
import dev.earshot.bench.bus.HeapGroup;
import dev.earshot.bench.bus.HostSendGroup;
import dev.earshot.bench.bus.JavaCrowdGroup;
import dev.earshot.bench.bus.JavaSendGroup;
import dev.earshot.bench.bus.ManySignalsGroup;
import dev.earshot.bench.bus.MixedGroup;
import dev.earshot.bench.bus.ScriptSendGroup;
import dev.earshot.bench.bus.SubscribeGroup;
import dev.earshot.bench.cluster.ClusterGroup;
import dev.earshot.bench.entity.EntityScaleGroup;
import dev.earshot.bench.entity.JavaUpdateGroup;
import dev.earshot.bench.entity.SavingGroup;
import dev.earshot.bench.entity.ScriptEntitiesGroup;
import dev.earshot.bench.entity.TemplateLoadGroup;
import dev.earshot.bench.harness.Bench;
import dev.earshot.bench.harness.Group;
import dev.earshot.bench.harness.Mode;
import dev.earshot.bench.harness.Target;
import dev.earshot.bench.host.FieldGroup;
import dev.earshot.bench.message.JavaMessageGroup;
import dev.earshot.bench.message.ModelMessageGroup;
import dev.earshot.bench.message.ScriptMessageGroup;
import dev.earshot.bench.mods.ModsGroup;
import dev.earshot.bench.questions.JavaReceiversGroup;
import dev.earshot.bench.questions.QuestionGroup;
import dev.earshot.bench.report.Machine;
import dev.earshot.bench.report.Page;
import dev.earshot.bench.report.Transcript;
import dev.earshot.bench.server.ColdStartGroup;
import dev.earshot.bench.server.ExportGroup;
import dev.earshot.bench.server.RecordingGroup;
import dev.earshot.bench.server.ReloadGroup;
import dev.earshot.bench.server.ReplicationGroup;
import dev.earshot.bench.server.RoomHeapGroup;
import dev.earshot.bench.server.RoomsGroup;
import dev.earshot.bench.server.SoakGroup;
import dev.earshot.bench.server.TypeScriptGroup;
import dev.earshot.bench.startup.RunGroup;
import dev.earshot.bench.startup.StartUpGroup;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** {@code bench/run [--quick] [--publish] [--compiled | --interpreted] [GROUP...]}. */
public final class Main {
    private Main() {}

    private static List<Group> groups() {
        var groups = new ArrayList<Group>();
        groups.add(new JavaSendGroup());
        groups.add(new JavaCrowdGroup());
        groups.add(new ScriptSendGroup());
        groups.add(new CrowdGroup());
        groups.add(new MixedGroup());
        groups.add(new SubscribeGroup());
        groups.add(new QuestionGroup());
        groups.add(new JavaReceiversGroup());
        groups.add(new HostSendGroup());
        groups.add(new FieldGroup());
        groups.add(new ManySignalsGroup());
        groups.add(new FilteredSendGroup());
        groups.add(new ChurnGroup());
        groups.add(new HeapGroup());
        groups.add(new TemplateLoadGroup());
        groups.add(new JavaUpdateGroup());
        groups.add(new ScriptEntitiesGroup());
        groups.add(new EntityScaleGroup());
        groups.add(new SavingGroup());
        groups.add(new ModsGroup());
        groups.add(new StartUpGroup());
        groups.add(new RunGroup());
        groups.add(new ExportGroup());
        groups.add(new TypeScriptGroup());
        groups.add(new JavaMessageGroup());
        groups.add(new ModelMessageGroup());
        groups.add(new ScriptMessageGroup());
        groups.add(new ReplicationGroup());
        groups.add(new RoomsGroup(false));
        groups.add(new RoomsGroup(true));
        groups.add(new ClusterGroup());
        groups.add(new ColdStartGroup());
        groups.add(new RoomHeapGroup());
        groups.add(new RecordingGroup());
        groups.add(new ReloadGroup());
        groups.add(new SoakGroup());
        return groups;
    }

    public static void main(String[] args) throws Exception {
        var names = new ArrayList<>(List.of(args));
        boolean quick = names.remove("--quick");
        boolean publish = names.remove("--publish");
        var modes = Arrays.stream(Mode.values())
                .filter(mode -> names.remove("--" + mode))
                .toList();
        if (names.contains("--help")) {
            System.out.print(usage());
            return;
        }
        for (String name : names) {
            if (groups().stream().noneMatch(group -> isNamed(group, name))) {
                System.err.print("there is no group or option " + name + "\n\n" + usage());
                System.exit(2);
            }
        }

        var bench = new Bench(quick, modes.isEmpty() ? List.of(Mode.values()) : modes);
        var page = new Page(Bench.root().resolve("docs/performance.md"));
        String command =
                "bench/run " + (quick ? "--quick " : "") + (modes.size() == 1 ? "--" + modes.get(0) + " " : "");
        System.out.println(Machine.describe());
        for (Group group : groups()) {
            if (names.isEmpty() ? !group.onlyByName() : names.stream().anyMatch(name -> isNamed(group, name))) {
                String results = run(group, bench);
                String conditions = "`" + command + group.name() + "` on " + Machine.describe();
                if (publish && !page.publish(group.name(), Target.removeFrom(results), conditions)) {
                    System.out.printf("%nNot published: %s has no <!-- bench %s -->%n", page.file(), group.name());
                }
            }
        }
    }

    /** Returns what the group printed. */
    private static String run(Group group, Bench bench) throws Exception {
        System.out.printf("%n## %s: %s%n", group.name(), group.summary());
        try (var transcript = new Transcript()) {
            group.run(bench);
            return transcript.text();
        }
    }

    private static boolean isNamed(Group group, String name) {
        return group.name().equals(name) || group.name().startsWith(name + "-");
    }

    private static String usage() {
        var text = new StringBuilder("""
                Usage: bench/run [--quick] [--publish] [--compiled | --interpreted] [GROUP...]

                Runs the named groups, or all but the soak. "bus" names every group that begins "bus-".
                --quick takes fewer samples, and may leave out sizes that have no target.
                --publish replaces a group's tables in docs/performance.md, if the page has that group's markers.
                --compiled and --interpreted time scripts in that way only.

                """);
        groups().forEach(group -> text.append(String.format("  %-28s%s%n", group.name(), group.summary())));
        return text.toString();
    }
}
