package dev.earshot.bench.report;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.regex.Pattern;

/**
 * A measured figure and its aim, as one line of Markdown. The page is the only store of results, so the line can be read
 * back.
 */
public record Verdict(String what, double measured, boolean atMost, double bound, boolean met) {
    private static final MathContext DIGITS = new MathContext(3);
    private static final Pattern LINE =
            Pattern.compile("(?m)^- (Met|\\*\\*Missed\\*\\*): (.*) is (\\S+) \\(aim: at (most|least) (\\S+)\\)$");

    static List<Verdict> allIn(String text) {
        return LINE.matcher(text)
                .results()
                .map(line -> new Verdict(
                        line.group(2),
                        Double.parseDouble(line.group(3)),
                        line.group(4).equals("most"),
                        Double.parseDouble(line.group(5)),
                        line.group(1).equals("Met")))
                .toList();
    }

    /** How many times better than its aim the figure is, so below 1 for a miss. NaN if no such ratio exists. */
    double margin() {
        if (measured == bound) {
            return 1;
        }
        if (measured <= 0 || bound <= 0) {
            return Double.NaN;
        }
        return atMost ? bound / measured : measured / bound;
    }

    /** A near miss gets as many digits as it takes to tell it from the bound. */
    String figure() {
        if (!Double.isFinite(measured)) {
            return String.valueOf(measured);
        }
        var exact = BigDecimal.valueOf(measured);
        BigDecimal shown = exact.round(DIGITS);
        for (int digits = DIGITS.getPrecision(); !met && shown.doubleValue() == bound; digits++) {
            shown = exact.round(new MathContext(digits));
        }
        return plain(shown);
    }

    String aim() {
        return (atMost ? "at most " : "at least ")
                + plain(BigDecimal.valueOf(bound).round(new MathContext(6)));
    }

    @Override
    public String toString() {
        return "- " + (met ? "Met" : "**Missed**") + ": " + what + " is " + figure() + " (aim: " + aim() + ")";
    }

    private static String plain(BigDecimal number) {
        return number.stripTrailingZeros().toPlainString();
    }
}
