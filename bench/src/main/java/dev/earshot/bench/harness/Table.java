package dev.earshot.bench.harness;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A Markdown table whose columns also line up in a terminal. The first column holds labels, the rest figures. */
public final class Table {
    private final List<List<String>> rows = new ArrayList<>();

    public Table(String... headings) {
        rows.add(List.of(headings));
    }

    /** Takes one figure, such as a {@link Cost} or a text, for each heading but the first. */
    public Table row(String label, Object... figures) {
        var row = new ArrayList<>(List.of(label));
        Arrays.stream(figures).map(Object::toString).forEach(row::add);
        if (row.size() != rows.get(0).size()) {
            throw new IllegalArgumentException("the row " + row + " does not fit the headings " + rows.get(0));
        }
        rows.add(row);
        return this;
    }

    public void print() {
        System.out.print("\n" + this);
    }

    @Override
    public String toString() {
        var lines = new StringBuilder[rows.size() + 1];
        Arrays.setAll(lines, line -> new StringBuilder("|"));
        for (int column = 0; column < rows.get(0).size(); column++) {
            int width = width(column);
            String format = column == 0 ? " %-" + width + "s |" : " %" + width + "s |";
            for (int row = 0; row < rows.size(); row++) {
                lines[row == 0 ? 0 : row + 1].append(
                        String.format(format, rows.get(row).get(column)));
            }
            lines[1].append("-".repeat(width + 1)).append(column == 0 ? "-|" : ":|");
        }
        return String.join("\n", lines) + "\n";
    }

    private int width(int column) {
        return rows.stream().mapToInt(row -> row.get(column).length()).reduce(1, Math::max);
    }
}
