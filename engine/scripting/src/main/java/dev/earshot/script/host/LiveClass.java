package dev.earshot.script.host;

import dev.earshot.script.Realm;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.List;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.graalvm.polyglot.HostAccess.Export;
import org.graalvm.polyglot.Value;
import org.jspecify.annotations.Nullable;

/** The port behind the live objects of one Java class. Scripts name its members by their positions. */
public final class LiveClass {
    private final Realm realm;
    private final String name;
    private final JavaMembers members;
    private final List<Field> fields;
    private final List<String> paths;
    private final List<Overloads> methods;
    private final Value wrap;

    /** {@code types} are the exposed ones that {@code example} has, nearest first. */
    LiveClass(Realm realm, List<Class<?>> types, Object example) {
        this.realm = realm;
        name = types.get(0).getSimpleName();
        members = JavaMembers.of(types);
        members.methods().keySet().removeAll(members.fields().keySet());
        fields = List.copyOf(members.fields().values());
        paths = fields.stream().map(field -> name + "." + field.getName()).toList();
        methods = members.methods().entrySet().stream()
                .map(method -> new Overloads(realm, name + "." + method.getKey(), method.getValue(), true))
                .toList();
        Value inGraal = realm.context.asValue(example);
        wrap = realm.live.call(
                "defineLiveClass",
                this,
                strings(types.stream().map(Class::getSimpleName)),
                strings(members.fields().keySet().stream()),
                strings(fields.stream().map(field -> directType(field, inGraal))),
                strings(members.methods().keySet().stream()),
                example instanceof Iterable<?>);
    }

    private Value strings(Stream<String> strings) {
        return realm.toScript.arrayOfConverted(strings.toArray());
    }

    /** Empty unless GraalJS itself reaches the field, as it does for a public class on the game's own engine. */
    private static String directType(Field field, Value inGraal) {
        boolean direct = ExposedClasses.mayBeDirect(field) && inGraal.hasMember(field.getName());
        return !direct
                ? ""
                : Modifier.isFinal(field.getModifiers())
                        ? "final"
                        : field.getType().getName();
    }

    boolean hasMember(String member) {
        return members.fields().containsKey(member) || members.methods().containsKey(member);
    }

    Value wrap(Object object) {
        return realm.enter(() -> wrap.execute(object));
    }

    @Export
    public @Nullable Object get(Object target, int index) throws IllegalAccessException {
        Field field = fields.get(index);
        Object value = field.get(target);
        return realm.forScript(() -> realm.live.toScript(value, field.getGenericType()));
    }

    @Export
    public void set(Object target, int index, Value value) throws IllegalAccessException {
        Field field = fields.get(index);
        field.set(target, realm.forScript(() -> {
            if (Modifier.isFinal(field.getModifiers())) {
                throw new IllegalArgumentException(paths.get(index) + " is final, so it cannot be set");
            }
            return LiveInput.toJava(realm, value, field.getGenericType(), paths.get(index));
        }));
    }

    @Export
    public @Nullable Object call(Object target, int index, Value arguments) {
        return realm.forScript(() -> methods.get(index)
                .call(
                        target,
                        LongStream.range(0, arguments.getArraySize())
                                .mapToObj(arguments::getArrayElement)
                                .toArray(Value[]::new)));
    }

    @Export
    public Value items(Object target) {
        return new LiveCollection(realm, target).items();
    }
}
