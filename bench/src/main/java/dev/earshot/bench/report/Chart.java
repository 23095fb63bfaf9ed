package dev.earshot.bench.report;

import com.google.errorprone.annotations.FormatMethod;
import dev.earshot.bench.report.Page.Section;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** An SVG with a bar for each aim: to the right by the factor that it is beaten by, to the left if it is missed. */
final class Chart {
    private static final int WIDTH = 980;
    private static final int MARGIN = 16;
    private static final int LINE = 15;
    private static final int LABEL_CHARACTERS = 72;
    private static final int FIGURE_RIGHT = 545;
    private static final int AIM_LEFT = 555;
    private static final int AXIS = 780;
    private static final int DOUBLING = 40;
    private static final int DOUBLINGS_LEFT = 3;
    private static final int DOUBLINGS_RIGHT = 4;
    private static final int SCALE_Y = 56;
    private static final String STYLE = """
            text { font: 12px Helvetica, Arial, sans-serif; fill: #24292f }
            .title { font-size: 15px } .title, .section, .missed { font-weight: bold }
            .faint { fill: #656d76 } .met { fill: #1f6fb2 } .missed { fill: #c2410c }
            """;

    private final StringBuilder shapes = new StringBuilder();
    private int y = SCALE_Y + 4;

    Chart(List<Section> sections) {
        text(MARGIN, 28, "start", "title", "Each measured figure beside its aim");
        text(FIGURE_RIGHT, SCALE_Y, "end", "faint", "Measured");
        text(AIM_LEFT, SCALE_Y, "start", "faint", "Aim");
        text(AXIS - 8, SCALE_Y - 20, "end", "missed", "missed by");
        text(AXIS + 8, SCALE_Y - 20, "start", "met", "beaten by");
        for (Section section : sections) {
            y += 8;
            label(MARGIN, "section", section.title());
            section.verdicts().forEach(this::row);
        }
        scale();
    }

    private void row(Verdict verdict) {
        String kind = verdict.met() ? "met" : "missed";
        int baseline = y + LINE;
        label(MARGIN + 12, "label", verdict.what().replaceAll(",$|`", ""));
        text(FIGURE_RIGHT, baseline, "end", kind, verdict.figure());
        text(AIM_LEFT, baseline, "start", "faint", verdict.aim());
        double doublings = Math.log(verdict.margin()) / Math.log(2);
        double shown = Double.isNaN(doublings) ? 0 : Math.max(-DOUBLINGS_LEFT, Math.min(doublings, DOUBLINGS_RIGHT));
        double length = Math.max(2, Math.abs(shown) * DOUBLING);
        double left = verdict.met() ? AXIS : AXIS - length;
        add("<rect x='%.1f' y='%d' width='%.1f' height='11' class='%s'/>", left, baseline - 10, length, kind);
        if (shown != doublings) {
            String note = Double.isNaN(doublings) ? kind : verdict.met() ? "»" : "«";
            text(verdict.met() ? left + length + 3 : left - 3, baseline, verdict.met() ? "start" : "end", kind, note);
        }
    }

    private void label(int x, String kind, String words) {
        for (String line : wrap(words)) {
            y += LINE;
            text(x, y, "start", kind, line);
        }
        y += 3;
    }

    private static List<String> wrap(String words) {
        var lines = new ArrayList<String>();
        String rest = words;
        for (int gap; rest.length() > LABEL_CHARACTERS && (gap = rest.lastIndexOf(' ', LABEL_CHARACTERS)) > 0; ) {
            lines.add(rest.substring(0, gap));
            rest = rest.substring(gap + 1);
        }
        lines.add(rest);
        return lines;
    }

    private void scale() {
        for (int doublings = -DOUBLINGS_LEFT; doublings <= DOUBLINGS_RIGHT; doublings++) {
            int x = AXIS + doublings * DOUBLING;
            add("<path d='M%d %dV%d' stroke='#24292f' opacity='%s'/>", x, SCALE_Y + 6, y + 6, x == AXIS ? "1" : ".12");
            text(x, SCALE_Y, "middle", "faint", doublings == 0 ? "aim" : (1 << Math.abs(doublings)) + "×");
        }
    }

    private void text(double x, int baseline, String anchor, String kind, String words) {
        String escaped = words.replace("&", "&amp;").replace("<", "&lt;");
        add("<text x='%.0f' y='%d' text-anchor='%s' class='%s'>%s</text>", x, baseline, anchor, kind, escaped);
    }

    @FormatMethod
    private void add(String shape, Object... values) {
        shapes.append(String.format(Locale.ROOT, shape, values)).append('\n');
    }

    @Override
    public String toString() {
        return """
                <svg xmlns='http://www.w3.org/2000/svg' width='%1$s' height='%2$s' viewBox='0 0 %1$s %2$s'>
                <style>
                %3$s</style>
                <rect width='100%%' height='100%%' fill='white'/>
                %4$s</svg>
                """.formatted(WIDTH, y + MARGIN, STYLE, shapes);
    }
}
