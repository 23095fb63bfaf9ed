package dev.earshot.tools;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.junit.jupiter.api.Test;

class SignalFilterTest {
    @Test
    void aPatternChoosesWhatItsRegularExpressionMatches() {
        var random = new Random(1);
        for (int i = 0; i < 20_000; i++) {
            String pattern = word(random, "ab.🚀*?");
            String signal = word(random, "ab.🚀*");
            boolean matches =
                    signal.matches(pattern.replace(".", "\\.").replace("?", ".").replace("*", ".*"));
            assertThat(SignalFilter.parse(pattern).test(signal))
                    .as("%s on %s", pattern, signal)
                    .isEqualTo(matches);
            assertThat(SignalFilter.parse("-" + pattern).test(signal)).isEqualTo(!matches);
        }
    }

    private static String word(Random random, String alphabet) {
        int[] letters = alphabet.codePoints().toArray();
        var word = new StringBuilder();
        random.ints(1 + random.nextInt(5), 0, letters.length).forEach(i -> word.appendCodePoint(letters[i]));
        return word.toString();
    }
}
