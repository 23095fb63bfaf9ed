package dev.earshot.bench.report;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/**
 * {@code docs/performance.md}. The benchmark owns what stands between a pair of its comments, and people own the rest, so
 * sections can be moved, and notes written between them.
 */
public final class Page {
    private static final String OVERVIEW = "overview";
    private static final String CHART = "performance.svg";
    private static final Pattern BLOCK = Pattern.compile("(?ms)^<!-- bench (\\S+) -->\\R(.*?)^<!-- end of bench -->$");
    private static final Pattern HEADING = Pattern.compile("(?m)^#+ (.*)$");

    /** What the page now says of one group. */
    record Section(String title, List<Verdict> verdicts) {
        String anchor() {
            return title.toLowerCase(Locale.ROOT)
                    .replaceAll("[^\\p{L}\\d _-]", "")
                    .replace(' ', '-');
        }
    }

    private final Path file;
    private final List<String> groups;

    /** A section of any group but {@code groups} is out of date, and is removed. */
    public Page(Path file, List<String> groups) {
        this.file = file;
        this.groups = groups;
    }

    /** Replaces a group's section, or adds it at the end. Then renews the overview and the chart. */
    public void publish(String group, String summary, String conditions, String results) throws IOException {
        String title = Character.toUpperCase(summary.charAt(0)) + summary.substring(1);
        String section = "### %s\n\n%s\n\n<sub>%s</sub>".formatted(title, results, conditions);
        String text = withBlock(withoutFormerGroups(Files.readString(file)), group, section);
        List<Section> sections = sectionsIn(text);
        Files.writeString(file.resolveSibling(CHART), new Chart(sections).toString());
        Files.writeString(file, withBlock(text, OVERVIEW, overview(sections)));
    }

    private String withoutFormerGroups(String text) {
        return BLOCK.matcher(text)
                .replaceAll(block -> block.group(1).equals(OVERVIEW) || groups.contains(block.group(1)) ? "$0" : "")
                .replaceAll("\n{3,}", "\n\n");
    }

    private static String withBlock(String text, String name, String content) {
        String block = "<!-- bench " + name + " -->\n" + content + "\n\n<!-- end of bench -->";
        return BLOCK.matcher(text)
                .results()
                .filter(old -> old.group(1).equals(name))
                .findFirst()
                .map(old -> text.substring(0, old.start()) + block + text.substring(old.end()))
                .orElse(text.stripTrailing() + "\n\n" + block + "\n");
    }

    private static List<Section> sectionsIn(String text) {
        var sections = new ArrayList<Section>();
        BLOCK.matcher(text).results().forEach(block -> {
            var heading = HEADING.matcher(block.group(2));
            List<Verdict> verdicts = Verdict.allIn(block.group(2));
            if (heading.find() && !verdicts.isEmpty()) {
                sections.add(new Section(heading.group(1), verdicts));
            }
        });
        return sections;
    }

    private static String overview(List<Section> sections) {
        int aims = 0;
        var misses = new ArrayList<String>();
        for (Section section : sections) {
            for (Verdict verdict : section.verdicts) {
                aims++;
                if (!verdict.met()) {
                    misses.add("| [%s](#%s): %s | %s | %s |\n"
                            .formatted(
                                    section.title, section.anchor(), verdict.what(), verdict.figure(), verdict.aim()));
                }
            }
        }
        return "%d of %d aims are met.\n\n".formatted(aims - misses.size(), aims)
                + (misses.isEmpty()
                        ? ""
                        : "| Missed | Measured | Aim |\n|---|--:|--:|\n" + String.join("", misses) + "\n")
                + "![Each measured figure beside its aim](" + CHART + ")";
    }
}
