package dev.earshot.message.internal.binding;

import dev.earshot.message.CompositeType;
import dev.earshot.message.CustomType;
import dev.earshot.message.LeafType;
import dev.earshot.message.Range;
import dev.earshot.message.Type;
import dev.earshot.message.Width;
import dev.earshot.message.internal.RecordAdapter;
import dev.earshot.message.internal.TypeArguments;
import dev.earshot.message.internal.ValueText;
import dev.earshot.message.internal.Variants;
import java.lang.annotation.Annotation;
import java.lang.reflect.AnnotatedArrayType;
import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.AnnotatedParameterizedType;
import java.lang.reflect.AnnotatedType;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.TypeVariable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.Function;

/** Derives a {@link Binding} from a class. One binder serves one derivation. */
public final class Binder {
    private static final String ALLOWED = "a primitive or its box, String, byte[], UUID, an enum, a record, a sealed"
            + " interface of records, a List, Set, Map, array or Optional of those, a class with @SentAs,"
            + " or the class of a custom leaf";

    /** What the type variables of the record being bound stand for, and the records that it lies in, with itself. */
    private record Scope(Map<java.lang.reflect.Type, Use> arguments, Set<Class<?>> enclosing) {
        static final Scope TOP = new Scope(Map.of(), Set.of());
    }

    /** A type as it is written in a record. */
    private record Use(AnnotatedType written, Scope scope) {}

    private final Map<Class<?>, CustomType<?>> leaves;
    private final Map<Class<?>, Binding> records = new HashMap<>();
    private boolean compilable = true;
    private boolean basic = true;

    public Binder(Map<Class<?>, CustomType<?>> leaves) {
        this.leaves = leaves;
    }

    /** Throws an exception that lists every component that cannot be bound, each with its path. */
    public Binding bind(Class<?> javaClass) {
        return bindClass(javaClass, List.of(), Scope.TOP, ComponentSite.of(javaClass.getSimpleName()));
    }

    /** Whether method handles can be built for what was bound. */
    public boolean compilable() {
        return compilable;
    }

    /**
     * Whether what was bound has no Map, Set, UUID, sealed interface or type variable. Scripts get those in another form
     * unless a signal has args, so only a basic type may be assumed for a record.
     */
    public boolean isBasic() {
        return basic;
    }

    private Binding bindComponent(RecordComponent component, Scope scope, ComponentSite record) {
        Use use = new Use(component.getAnnotatedType(), scope);
        return bindUse(use, isNullable(component.getAccessor()), record.component(component));
    }

    private Binding bindUse(Use use, boolean nullable, ComponentSite site) {
        Binding binding = bindRequired(use, site);
        boolean optional = nullable || isNullable(use.written);
        return optional && !binding.javaClass().isPrimitive() && !(binding instanceof OptionalBinding)
                ? new OptionalBinding(binding, false)
                : binding;
    }

    private static boolean isNullable(AnnotatedElement element) {
        for (Annotation annotation : element.getAnnotations()) {
            if (annotation.annotationType().getSimpleName().equals("Nullable")) {
                return true;
            }
        }
        return false;
    }

    private Binding bindRequired(Use use, ComponentSite site) {
        java.lang.reflect.Type declared = use.written.getType();
        if (use.written instanceof AnnotatedArrayType array
                && declared != byte[].class
                && !leaves.containsKey(declared)) {
            Binding element =
                    bindUse(new Use(array.getAnnotatedGenericComponentType(), use.scope), false, site.inside());
            return bindList(element.javaClass().arrayType(), element, site);
        } else if (declared instanceof Class<?> javaClass) {
            return bindClass(javaClass, List.of(), use.scope, site);
        } else if (use.written instanceof AnnotatedParameterizedType generic) {
            List<Use> arguments = Arrays.stream(generic.getAnnotatedActualTypeArguments())
                    .map(argument -> new Use(argument, use.scope))
                    .toList();
            return bindGeneric((Class<?>) ((ParameterizedType) declared).getRawType(), arguments, use.scope, site);
        } else if (declared instanceof TypeVariable<?>) {
            Use argument = use.scope.arguments.get(declared);
            if (argument == null) {
                throw site.unsupported(
                        "is the type variable " + declared, "a generic record as a component, with its type arguments");
            }
            basic = false;
            return bindUse(argument, false, site);
        }
        throw site.unsupported("is " + ValueText.withArticle(declared.getTypeName()), ALLOWED);
    }

    private Binding bindGeneric(Class<?> raw, List<Use> arguments, Scope scope, ComponentSite site) {
        if (raw == List.class || (raw == Set.class && !leaves.containsKey(raw))) {
            basic &= raw == List.class;
            return bindList(raw, bindUse(arguments.get(0), false, site.inside()), site);
        } else if (raw == Optional.class) {
            Binding value = bindRequired(arguments.get(0), site);
            if (value instanceof OptionalBinding) {
                throw site.unsupported("is a java.util.Optional of what is optional already", ALLOWED);
            }
            return new OptionalBinding(value, true);
        } else if (raw == Map.class && !leaves.containsKey(raw)) {
            basic = false;
            Binding key = bindUse(arguments.get(0), false, ComponentSite.of(site.path() + "[].key"));
            Binding value = bindUse(arguments.get(1), false, site.inside());
            return new MapBinding(
                    site.withPathInErrors(() -> Type.mapOf(key.type(), value.type(), site.max())), key, value);
        }
        basic &= leaves.containsKey(raw);
        return bindClass(raw, arguments, scope, site);
    }

    private static Binding bindList(Class<?> javaClass, Binding element, ComponentSite site) {
        return new ListBinding(Type.list(element.type(), site.max()), javaClass, element);
    }

    private Binding bindClass(Class<?> javaClass, List<Use> arguments, Scope scope, ComponentSite site) {
        String found = "is " + ValueText.withArticle(javaClass.getTypeName());
        CustomType<?> custom = leaves.get(javaClass);
        RecordAdapter adapter = site.adapter();
        LeafType natural = NumberBinding.naturalLeaf(javaClass);
        if (site.maxLength() != null) {
            throw site.unsupported(found + " with @MaxLength", "that on a list");
        } else if (adapter != null && adapter.adapted() != javaClass) {
            throw site.unsupported(
                    found + " sent as " + adapter.record().getSimpleName(),
                    "that on " + ValueText.withArticle(adapter.adapted().getTypeName()));
        } else if (natural != null && custom == null && adapter == null) {
            return bindNumber(javaClass, natural, site);
        } else if (site.width() != null || site.range() != null) {
            throw site.unsupported(found + " with @Width or @Range", "those on numbers");
        } else if (adapter != null) {
            return new AdapterBinding(
                    adapter, bindRecord(adapter.record(), Map.of(), scope, ComponentSite.of(site.path())));
        } else if (custom != null) {
            return LeafBinding.ofCustom(custom);
        } else if (Handles.unboxed(javaClass) == boolean.class) {
            return LeafBinding.ofBoolean(javaClass);
        } else if (javaClass == String.class) {
            return LeafBinding.ofString();
        } else if (javaClass == byte[].class) {
            return LeafBinding.ofBytes();
        } else if (javaClass == UUID.class) {
            basic = false;
            return LeafBinding.ofUuid();
        } else if (javaClass.isEnum() && javaClass.getEnumConstants().length > 0) {
            return LeafBinding.ofEnum(javaClass);
        } else if (javaClass.isRecord()) {
            return bindRecord(javaClass, TypeArguments.of(javaClass, javaClass, arguments), scope, site);
        } else if (Variants.isSealedInterface(javaClass)) {
            basic = false;
            return bindUnion(javaClass, arguments, scope, site);
        } else if (javaClass.isArray()) {
            return bindList(javaClass, bindClass(javaClass.getComponentType(), List.of(), scope, site.inside()), site);
        }
        throw site.unsupported(found, ALLOWED);
    }

    private static Binding bindNumber(Class<?> javaClass, LeafType natural, ComponentSite site) {
        Width width = site.width();
        Range range = site.range();
        if (width != null && range != null) {
            throw site.unsupported("has both @Width and @Range", "one of them");
        }
        Type type = range != null
                ? site.withPathInErrors(() -> Type.range(range.min(), range.max(), range.step()))
                : width != null ? width.value() : natural;
        var binding = new NumberBinding(type, javaClass);
        if (!binding.classHoldsType()) {
            String found = "is " + ValueText.withArticle(javaClass.getSimpleName()) + " sent as " + type;
            throw site.unsupported(found, "a Java type of the same kind that holds all its values");
        }
        return binding;
    }

    private Binding bindRecord(
            Class<?> javaClass, Map<java.lang.reflect.Type, Use> arguments, Scope outer, ComponentSite site) {
        Binding known = records.get(javaClass);
        Set<Class<?>> enclosing = new HashSet<>(outer.enclosing);
        if (known != null) {
            return known;
        } else if (!enclosing.add(javaClass)) {
            throw site.unsupported(
                    "is " + ValueText.withArticle(javaClass.getSimpleName()) + " inside itself",
                    "a tree of finite depth");
        }
        var scope = new Scope(arguments, enclosing);
        List<Binding> parts =
                bindAll(List.of(javaClass.getRecordComponents()), part -> bindComponent(part, scope, site));
        compilable &= parts.size() <= RecordBinding.MAX_COMPILED_COMPONENTS;
        var binding = new RecordBinding(javaClass, parts);
        if (arguments.isEmpty()) {
            records.put(javaClass, binding);
        }
        return binding;
    }

    private Binding bindUnion(Class<?> sealed, List<Use> arguments, Scope scope, ComponentSite site) {
        List<Binding> variants = bindAll(Variants.of(sealed), variant -> {
            ComponentSite inside = ComponentSite.of(site.path() + "." + variant.getSimpleName());
            if (!variant.isRecord()) {
                throw inside.unsupported("is not a record", "only records in a sealed interface");
            }
            return bindRecord(variant, TypeArguments.of(variant, sealed, arguments), scope, inside);
        });
        return site.withPathInErrors(() -> {
            CompositeType.Builder byKind = Type.composite();
            variants.forEach(variant -> byKind.field(Variants.kindOf(variant.javaClass()), variant.type()));
            return new UnionBinding(Type.union(byKind.build()), sealed, variants);
        });
    }

    /** Goes on after a fault, to report them all. */
    private static <T> List<Binding> bindAll(List<T> parts, Function<T, Binding> bind) {
        List<Binding> bindings = new ArrayList<>();
        List<String> faults = new ArrayList<>();
        for (T part : parts) {
            try {
                bindings.add(bind.apply(part));
            } catch (IllegalArgumentException e) {
                faults.add(String.valueOf(e.getMessage()));
            }
        }
        if (!faults.isEmpty()) {
            throw new IllegalArgumentException(String.join("\n", faults));
        }
        return bindings;
    }
}
