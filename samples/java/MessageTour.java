// One message as a record, as a dynamic message, through visitors and as a signal. No JavaScript engine starts.
import static dev.earshot.message.LeafType.U16;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.earshot.bus.Bus;
import dev.earshot.bus.Sender;
import dev.earshot.message.Codec;
import dev.earshot.message.CustomType;
import dev.earshot.message.MaxLength;
import dev.earshot.message.Message;
import dev.earshot.message.MessageRegistry;
import dev.earshot.message.MessageType;
import dev.earshot.message.Range;
import dev.earshot.message.Type;
import dev.earshot.message.ValueFiller;
import dev.earshot.message.ValueReader;
import dev.earshot.message.Width;
import dev.earshot.protocol.MessageSignals;
import java.time.Duration;
import java.util.List;

public class MessageTour {
    record Hit(
            @Width(U16) int target,
            @Range(min = 0, max = 100) int damage) {}

    record Volley(String by, @MaxLength(16) List<Hit> hits) {}

    static final MessageType<Volley> VOLLEY = MessageType.of(Volley.class);

    record Truce(Duration lasting) {}

    public static void main(String[] args) {
        byte[] bytes = VOLLEY.encode(new Volley("Ada", List.of(new Hit(9, 40))));
        System.out.println(VOLLEY.decode(bytes)); // expect: Volley[by=Ada, hits=[Hit[target=9, damage=40]]]

        Type hit = Type.composite()
                .field("target", U16)
                .field("damage", Type.range(0, 100))
                .build();
        Type fields = Type.composite()
                .field("by", Type.named("string"))
                .field("hits", Type.list(hit, 16))
                .build();
        MessageType<Message> dynamic = MessageType.of("Volley", fields);
        Message volley = dynamic.decode(bytes).set("hits[0].damage", 55);
        System.out.println(volley); // expect: Volley {by: "Ada", hits: [{target: 9, damage: 55}]}

        volley.accept(part -> System.out.println(part.path() + " = " + part.get()));
        // expect: by = Ada
        // expect: hits[0].target = 9
        // expect: hits[0].damage = 55.0
        volley.accept(new ValueFiller()
                .add("Bob")
                .addLength(2)
                .add(1)
                .add(2)
                .add(10.0)
                .add(20.0));
        ValueReader values = volley.accept(new ValueReader());
        System.out.println(values.next(String.class) + " " + values.next(Double.class)); // expect: Bob 10.0

        Codec<Duration> asText =
                Codec.of(time -> time.toString().getBytes(UTF_8), text -> Duration.parse(new String(text, UTF_8)));
        MessageType<Truce> truce = MessageType.named("Truce")
                .leaf(new CustomType<>("duration", Duration.class, asText))
                .build(Truce.class);

        var registry = new MessageRegistry().register(1, VOLLEY).register(2, truce);
        Bus bus = Bus.create();
        bus.receive(new Object(), Sender.ANY, MessageSignals.of(truce), System.out::println);
        byte[] packet = registry.encode(new Truce(Duration.ofMinutes(2)));
        MessageSignals.multicast(bus, registry, registry.decode(packet)); // expect: Truce[lasting=PT2M]
    }
}
