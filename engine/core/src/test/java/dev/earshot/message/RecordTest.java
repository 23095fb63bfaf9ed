package dev.earshot.message;

import static dev.earshot.message.LeafType.F32;
import static dev.earshot.message.LeafType.U16;
import static dev.earshot.message.LeafType.U64;
import static dev.earshot.message.LeafType.U8;
import static dev.earshot.message.Shapes.bytes;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.LocalDate;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

class RecordTest {
    enum Weapon {
        LASER,
        BOMB
    }

    record Hit(
            @Width(U16) int target,
            @Range(min = 0, max = 100) int damage) {}

    record Shot(
            @Range(min = 0, max = 0.1, step = 0.01) float power,
            Weapon weapon,
            @MaxLength(2) List<Hit> hits,
            @Nullable String note) {}

    private static final MessageType<Shot> SHOT = MessageType.of(Shot.class);

    @Test
    void theTypeComesFromTheComponents() {
        assertThat(SHOT)
                .hasToString("Shot {power: range(0, 0.1, 0.01), weapon: oneOf(\"LASER\", \"BOMB\"),"
                        + " hits: list({target: u16, damage: range(0, 100)}, 2), note: optional(string)}");
    }

    @Test
    void aFloatAtTheEdgeOfItsRangeGoesRound() {
        var shot = new Shot(0.1f, Weapon.BOMB, List.of(new Hit(9, 100)), "close");
        assertThat(SHOT.decode(SHOT.encode(shot))).isEqualTo(shot);
    }

    @Test
    void aDeltaOfRecordsCarriesOnlyTheChange() {
        var base =
                new Shot(0.05f, Weapon.BOMB, List.of(new Hit(9, 1), new Hit(8, 2)), "a long note that stays the same");
        var next = new Shot(0.05f, Weapon.BOMB, List.of(new Hit(9, 1), new Hit(8, 3)), base.note());
        byte[] delta = SHOT.encodeDelta(base, next);
        assertThat(delta).hasSize(3);
        assertThat(SHOT.decodeDelta(base, delta)).isEqualTo(next);
    }

    @Test
    void aMisfitHasItsPath() {
        Hit hit = new Hit(1, 1);
        assertMisfit(
                List.of(hit, new Hit(65_536, 1)),
                "Shot: hits[1].target is 65536; allowed: a whole number from 0 to 65535");
        assertMisfit(List.of(new Hit(1, -1)), "Shot: hits[0].damage is -1; allowed: a number from 0 to 100");
        assertMisfit(List.of(hit, hit, hit), "Shot: hits is a list of 3; allowed: a list of at most 2");
        assertMisfit(Arrays.asList(hit, null), "Shot: hits[1] is missing; allowed: an object with target, damage");
        assertMisfit(null, "Shot: hits is missing; allowed: a list of at most 2");
    }

    private static void assertMisfit(List<Hit> hits, String message) {
        assertThatThrownBy(() -> SHOT.encode(new Shot(0, Weapon.LASER, hits, null)))
                .isInstanceOf(MisfitException.class)
                .hasMessage(message);
    }

    record Wide(@Width(U64) long id, @Width(F32) double mass) {}

    @Test
    void aLongCarriesAU64AsUnsignedBits() {
        var type = MessageType.of(Wide.class);
        assertThat(type.decode(type.encode(new Wide(-1, 0.5)))).isEqualTo(new Wide(-1, 0.5));
        assertThat(type.toMessage(new Wide(-1, 0.5))).hasToString("Wide {id: 18446744073709551615, mass: 0.5}");
        assertThatThrownBy(() -> type.encode(new Wide(0, 1e39))).hasMessageContaining("mass is 1.0E39");
    }

    @Test
    void aSingleLeafIsAWholeMessage() {
        var score = MessageType.named("UpdateScore").build(int.class);
        assertThat(score.encode(-7)).containsExactly(13);
        assertThat(score.decode(bytes(13))).isEqualTo(-7);
    }

    @Test
    void anArrayIsAWholeMessage() {
        var names = MessageType.named("Names").build(String[].class);
        assertThat(names).hasToString("Names list(string)");
        assertThat(names.decode(names.encode(new String[] {"Ada", "Bob"}))).containsExactly("Ada", "Bob");
    }

    record Even(@Width(U8) int number) {
        Even {
            if (number % 2 != 0) {
                throw new IllegalArgumentException("odd");
            }
        }
    }

    record Evens(@MaxLength(3) List<Even> all) {}

    @Test
    void aConstructorThatRefusesMakesADecodeError() {
        assertThatThrownBy(() -> MessageType.of(Evens.class).decode(bytes(0b100, 2, 3)))
                .isInstanceOf(DecodeException.class)
                .hasMessageStartingWith("Evens: all[1] was refused by the constructor of Even")
                .hasRootCauseMessage("odd");
    }

    record Diary(List<LocalDate> days, Optional<LocalDate> last) {}

    @Test
    void aCustomLeafServesRecordsAndDynamicMessages() {
        Codec<LocalDate> text =
                Codec.of(day -> day.toString().getBytes(UTF_8), b -> LocalDate.parse(new String(b, UTF_8)));
        var type = MessageType.named("Diary")
                .leaf(new CustomType<>("date", LocalDate.class, text))
                .build(Diary.class);
        var diary = new Diary(List.of(LocalDate.of(2000, 1, 2)), Optional.of(LocalDate.of(2001, 3, 4)));
        byte[] bytes = type.encode(diary);

        assertThat(type.decode(bytes)).isEqualTo(diary);
        assertThat(MessageType.of("Diary", type.type()).decode(bytes).get("days[0]"))
                .isEqualTo(diary.days().get(0));
        bytes[4] = 'x';
        assertThatThrownBy(() -> type.decode(bytes))
                .isInstanceOf(DecodeException.class)
                .hasMessageStartingWith("Diary: days[0] was refused by the codec of date");
    }

    record Tree(List<Tree> children) {}

    record Muddle(
            Map<Float, String> map,
            Thread thread,
            @Width(U8) byte small,
            @Range(min = 0, max = 1, step = 0.5) int half,
            @Width(U8) String text,
            @MaxLength(3) int lone,
            Tree tree) {}

    @Test
    void everyComponentThatCannotBeSentIsListed() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> MessageType.of(Muddle.class))
                .withMessageContainingAll(
                        "Muddle.map: a map's key is f32",
                        "Muddle.thread is a java.lang.Thread",
                        "Muddle.small is a byte sent as u8",
                        "Muddle.half is an int sent as range(0, 1, 0.5)",
                        "Muddle.text is a java.lang.String with @Width",
                        "Muddle.lone is an int with @MaxLength",
                        "Muddle.tree.children[] is a Tree inside itself");
    }
}
