package com.example.arena;

import dev.earshot.bus.Bus;
import dev.earshot.bus.Receives;
import dev.earshot.bus.Signal;
import dev.earshot.bus.StandaloneBus;
import dev.earshot.entity.ComponentType;
import dev.earshot.entity.Entities;
import dev.earshot.entity.Entity;
import dev.earshot.entity.TemplateFile;
import dev.earshot.entity.TemplateLibrary;
import dev.earshot.entity.Translators;
import dev.earshot.message.LeafType;
import dev.earshot.message.MessageType;
import dev.earshot.message.Type;
import java.util.List;

/** An entity, a message and a signal, with no script engine. */
public final class Arena {
    record Hit(int damage, String kind) {}

    record Armor(int rating) {
        @Receives
        void hit(Hit hit) {
            System.out.println(hit.kind() + " " + (hit.damage() - rating));
        }
    }

    static final Signal<Hit> HIT = Signal.of("hit", Hit.class);

    static final String TEMPLATES = """
            <templates>
              <template name="troll"><component type="Armor" rating="2"/></template>
            </templates>
            """;

    public static void main(String[] args) {
        TemplateLibrary library = TemplateLibrary.create();
        library.register(ComponentType.of(
                "Armor", Type.composite().field("rating", LeafType.I32).build()));
        library.load(List.of(TemplateFile.ofText("trolls.xml", TEMPLATES)));
        var translators = new Translators();
        translators.register("Armor", (entity, params) -> new Armor(params.getInt("rating")));

        MessageType<Hit> hits = MessageType.named("hit").build(Hit.class);
        byte[] fromTheNetwork = hits.encode(new Hit(5, "burn"));

        try (StandaloneBus bus = Bus.create()) {
            Entity troll = Entities.create(bus, library, translators).spawn("troll");
            bus.receiveAll(troll.get("Armor", Armor.class), troll);
            bus.multicast(troll, HIT, hits.decode(fromTheNetwork)); // expect: burn 3
        }
    }
}
