package dev.earshot.entity.internal.template;

import dev.earshot.common.internal.SmallOrderedMap;
import dev.earshot.common.internal.Text;
import dev.earshot.entity.ComponentType;
import dev.earshot.entity.Origin;
import dev.earshot.entity.internal.xml.XmlElement;
import dev.earshot.entity.internal.xml.XmlElement.Attribute;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Reads {@code <templates>}, {@code <template>}, {@code <patch>} and {@code <component>}, and checks them against what
 * is registered.
 */
final class TemplateReader {
    static final String PATCH = "patch";
    static final Set<String> TAGS = Set.of("templates", "template", PATCH, "component");
    private static final List<String> TOP_TAGS = List.of("template", PATCH);

    private static final List<String> TEMPLATE_ATTRIBUTES = List.of("name", "type", "parent", "abstract");
    static final Pattern SPACES = Pattern.compile("[\\s\\p{Z}]+");

    private final Map<String, ComponentType> types;
    private final Set<String> kinds;
    private final TemplateFaults faults;
    private final ParamReader params;

    TemplateReader(Map<String, ComponentType> types, Set<String> kinds, TemplateFaults faults) {
        this.types = types;
        this.kinds = kinds;
        this.faults = faults;
        this.params = new ParamReader(faults);
    }

    /** The {@code <template>} and {@code <patch>} elements of a file. */
    List<XmlElement> templatesOf(XmlElement root) {
        if (!root.tag().equals("templates")) {
            faults.unknown(root.origin(), "root element", root.tag(), List.of("templates"));
        }
        if (TOP_TAGS.contains(root.tag())) {
            return List.of(root);
        }
        for (Attribute attribute : root.attributes()) {
            faults.unknown(attribute.origin(), "attribute", attribute.name(), List.of());
        }
        root.children().stream()
                .filter(child -> !TOP_TAGS.contains(child.tag()))
                .forEach(child -> faults.unknown(child.origin(), "element", child.tag(), TOP_TAGS));
        // A misspelt tag is still read, so that its children do not also report an unknown parent.
        return root.children().stream()
                .filter(child -> TOP_TAGS.contains(child.tag()) || child.attribute("name") != null)
                .toList();
    }

    /** Returns null for a template with no name. */
    @Nullable
    TemplateDeclaration read(XmlElement template, @Nullable String mod) {
        boolean isPatch = template.tag().equals(PATCH);
        boolean malformed = !TOP_TAGS.contains(template.tag());
        List<String> attributes = isPatch ? List.of("template") : TEMPLATE_ATTRIBUTES;
        for (Attribute attribute : template.attributes()) {
            if (!attributes.contains(attribute.name())) {
                faults.unknown(attribute.origin(), "attribute", attribute.name(), attributes);
                malformed |= faults.nearest(attribute.name(), List.of("parent", "abstract"))
                        .isPresent();
            }
        }
        Map<String, ParamNode> components = new LinkedHashMap<>();
        Map<String, Origin> given = new LinkedHashMap<>();
        for (XmlElement child : template.children()) {
            // A misspelt tag is still read if it says which component it is.
            boolean readable = faults.requireTag(child, "component") || child.attribute("type") != null;
            malformed |= !readable || !component(child, components, given);
        }
        Boolean isAbstract = faults.flag(template, "abstract");
        String kind = kind(template);
        List<String> parents = parents(template);
        String name = faults.requireName(template, isPatch ? "template" : "name");
        if (name == null) {
            return null;
        }
        malformed |= isAbstract == null;
        return new TemplateDeclaration(
                template,
                mod,
                name,
                kind,
                isAbstract != null && isAbstract,
                parents,
                SmallOrderedMap.compact(components),
                malformed);
    }

    private @Nullable String kind(XmlElement template) {
        Attribute attribute = template.attribute("type");
        if (attribute == null) {
            return null;
        }
        String kind = ScalarParams.trim(attribute.value());
        if (!kinds.contains(kind)) {
            faults.unknown(attribute.origin(), "template type", kind, kinds);
        }
        return kind;
    }

    private List<String> parents(XmlElement template) {
        Attribute attribute = template.attribute("parent");
        if (attribute == null) {
            return List.of();
        }
        Set<String> parents = new LinkedHashSet<>();
        SPACES.splitAsStream(attribute.value()).filter(name -> !name.isEmpty()).forEach(name -> {
            if (!parents.add(name)) {
                faults.add(attribute.origin(), "the parent " + Text.excerpt(name) + " is given twice");
            }
        });
        return List.copyOf(parents);
    }

    /** Returns whether it could tell which component was meant. */
    private boolean component(XmlElement element, Map<String, ParamNode> components, Map<String, Origin> given) {
        String name = faults.requireName(element, "type");
        if (name == null) {
            return false;
        }
        ComponentType type = types.get(name);
        if (type == null) {
            faults.unknown(element.origin(), "component", name, types.keySet());
            faults.nearest(name, types.keySet())
                    .ifPresent(meant -> components.putIfAbsent(meant, new ParamNode.Invalid()));
            return true;
        }
        ParamNode node = params.component(element, type);
        Origin first = given.putIfAbsent(name, element.origin());
        if (first != null) {
            faults.duplicate(element.origin(), "the component " + Text.excerpt(name), first);
        }
        components.put(type.name(), first == null ? node : new ParamNode.Invalid());
        return true;
    }
}
