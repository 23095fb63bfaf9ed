package dev.earshot.message;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatNoException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.earshot.message.ChoiceType.Growing;
import dev.earshot.message.internal.TypeParser;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CompatibilityTest {
    private static void check(String old, String now) {
        MessageType.of("M", TypeParser.parse(now)).checkReads(old);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {a: u8}                       | {b: u8, c: optional(string)}
            {a: u8, b: optional(u8)}      | {a: u8}
            oneOf("a", "b", "c")          | oneOf("a", "x", "c", "d")
            growingOneOf("a")             | growingOneOf("a", "b", "c")
            union({a: {}})                | union({a: {x: optional(u8)}, b: {y: u8}})
            list(i32, 4)                  | list(i64, 7)
            mapOf(u32, date, 256)         | mapOf(u64, date)
            range(0, 100)                 | range(0, 127)
            """)
    void changesThatKeepOldBytes(String old, String now) {
        assertThatNoException().isThrownBy(() -> check(old, now));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {a: oneOf("x", "y")}   | {a: oneOf("x", "y", "z")}     | a has 3 names, which take more bits than the 2 it had
            oneOf("x", "y")        | growingOneOf("x", "y")        | the message is growingOneOf("x", "y"), but was oneOf
            growingOneOf("x", "y") | growingOneOf("x")             | has 1 names, but had 2
            union({a: {}, b: {}})  | union({a: {}, c: {}, b: {}})  | has "b" in place 3, but had it in place 2
            union({a: {r: u8}})    | union({a: {r: u16}})          | a.r is u16, but was u8
            {x: u8, y: u8}         | {y: u8, x: u8}                | has "x" in place 2, but had it in place 1
            {a: u8}                | {a: u8, b: u8}                | b is new, and not optional
            {a: u8, b: u8}         | {a: u8}                       | b is gone, and was not optional
            {a: u8}                | {a: optional(u8)}             | a is optional(u8), but was u8
            {a: list(u8, 7)}       | {a: list(u8, 8)}              | a holds at most 8, which takes more bits than the 7
            mapOf(u8, u8, 7)       | mapOf(u8, u8, 6)              | holds at most 6, but held 7
            mapOf(u8, u8)          | mapOf(i8, u8)                 | [].key is i8, but was u8
            range(0, 100)          | range(0, 128)                 | is range(0, 128), but was range(0, 100)
            range(0, 100)          | range(1, 101)                 | is range(1, 101)
            i64                    | i32                           | is i32, but was i64
            date                   | time                          | is time, but was date
            """)
    void changesThatDoNot(String old, String now, String fault) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> check(old, now))
                .withMessageStartingWith("M does not read its old bytes:")
                .withMessageContaining(fault);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {a: u8        | goes on with "" after 6 characters; allowed: "}"
            {a: u8} }     | allowed: its end
            lsit(u8)      | the unknown "lsit"
            oneOf(a)      | allowed: a name in quotes
            """)
    void textThatIsNoDefinitionIsRefused(String text, String fault) {
        assertThatIllegalArgumentException().isThrownBy(() -> check(text, "u8")).withMessageContaining(fault);
    }

    @Growing
    enum Weapon {
        SWORD,
        BOW
    }

    @Growing
    enum LaterWeapon {
        SWORD,
        BOW,
        AXE
    }

    record Arms(Weapon left, Weapon right) {}

    record LaterArms(LaterWeapon left, LaterWeapon right) {}

    @Test
    void aGrowingEnumGainsConstants() {
        var old = MessageType.of(Arms.class);
        var later = MessageType.of(LaterArms.class);
        later.checkReads(old.type());

        assertThat(later.decode(old.encode(new Arms(Weapon.BOW, Weapon.SWORD))))
                .isEqualTo(new LaterArms(LaterWeapon.BOW, LaterWeapon.SWORD));
        assertThatThrownBy(() -> old.decode(later.encode(new LaterArms(LaterWeapon.BOW, LaterWeapon.AXE))))
                .isInstanceOf(DecodeException.class)
                .hasMessageStartingWith("Arms: right is number 2 of its values");
    }
}
