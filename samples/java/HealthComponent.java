import dev.earshot.bus.Bus;
import dev.earshot.bus.Signal;
import dev.earshot.entity.ComponentType;
import dev.earshot.entity.Entities;
import dev.earshot.entity.Entity;
import dev.earshot.entity.Messenger;
import dev.earshot.entity.SpawnOptions;
import dev.earshot.entity.TemplateFile;
import dev.earshot.entity.TemplateLibrary;
import dev.earshot.entity.Translators;
import dev.earshot.entity.Updatable;
import dev.earshot.message.LeafType;
import dev.earshot.message.Type;
import java.util.List;
import java.util.Map;

/** A component, its translator and a messenger in plain Java. No JavaScript engine starts. */
public final class HealthComponent {
    static final Signal<Void> DIED = Signal.of("died");

    static final String TEMPLATES = """
            <templates>
              <template name="troll"><component type="Health" maxhealth="50" regrowth="4"/></template>
            </templates>
            """;

    static final class Health implements Updatable {
        final double max;
        final double regrowth;
        final Runnable onDeath;
        double current;

        Health(double max, double regrowth, Runnable onDeath) {
            this.max = max;
            this.regrowth = regrowth;
            this.onDeath = onDeath;
            current = max;
        }

        @Override
        public void update(double dt) {
            current = Math.min(max, current + regrowth * dt);
        }
    }

    /** Knows what to do to a Health, and nothing of how an entity stores one. */
    record Blow(double damage) implements Messenger<Health> {
        @Override
        public void visit(Health health) {
            health.current = Math.max(0, health.current - damage);
            if (health.current == 0) {
                health.onDeath.run();
            }
        }
    }

    public static void main(String[] args) {
        var params = Type.composite()
                .field("maxhealth", LeafType.F32)
                .field("regrowth", LeafType.F32)
                .build();
        TemplateLibrary library = TemplateLibrary.create();
        library.register(ComponentType.of("Health", params).withDefaults(Map.of("regrowth", 0)));
        library.load(List.of(TemplateFile.ofText("trolls.xml", TEMPLATES)));

        Bus bus = Bus.create();
        var translators = new Translators();
        translators.register("Health", (entity, given) -> {
            Runnable onDeath = () -> bus.multicast(entity, DIED);
            return new Health(given.getDouble("maxhealth"), given.getDouble("regrowth"), onDeath);
        });

        Entities entities = Entities.create(bus, library, translators);
        Entity troll = entities.spawn("troll", SpawnOptions.DEFAULT.with("Health", Map.of("maxhealth", 80)));
        bus.receive(troll, troll, DIED, none -> entities.destroy(troll));

        troll.visit(Health.class, new Blow(30));
        entities.update(0.5);
        System.out.println(troll.get("Health", Health.class).current); // expect: 52.0
        troll.visit(Health.class, new Blow(60));
        System.out.println(troll.alive()); // expect: false
    }
}
