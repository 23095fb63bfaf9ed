package dev.earshot.client;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.earshot.common.Limit;
import dev.earshot.common.Limits;
import dev.earshot.message.ChoiceType;
import dev.earshot.message.CompositeType;
import dev.earshot.message.Message;
import dev.earshot.message.MessageType;
import dev.earshot.message.Type;
import java.util.ArrayList;
import java.util.List;

/** Parses the JSON of {@link MessageType#describe} back into types. */
final class TypeDescriptions {
    /** The server has already checked its messages against its own limits. */
    private static final Limits NO_LIMITS =
            Limits.DEFAULT.with(Limit.MESSAGE_BYTES, Integer.MAX_VALUE).with(Limit.MESSAGE_DEPTH, Integer.MAX_VALUE);

    private TypeDescriptions() {}

    static MessageType<Message> message(String name, String description) {
        return MessageType.named(name).limits(NO_LIMITS).build(fields(description));
    }

    static CompositeType fields(String description) {
        List<Type> nodes = new ArrayList<>();
        for (JsonElement node :
                JsonParser.parseString(description).getAsJsonObject().getAsJsonArray("nodes")) {
            nodes.add(typeOf(node.getAsJsonObject(), nodes));
        }
        return (CompositeType) nodes.get(nodes.size() - 1);
    }

    private static Type typeOf(JsonObject node, List<Type> earlier) {
        String kind = node.get("kind").getAsString();
        return switch (kind) {
            case "composite" -> composite(node, earlier);
            case "list" ->
                Type.list(
                        earlier.get(node.get("element").getAsInt()),
                        node.get("max").getAsInt());
            case "optional" -> Type.optional(earlier.get(node.get("value").getAsInt()));
            case "map" ->
                Type.mapOf(
                        earlier.get(node.get("key").getAsInt()),
                        earlier.get(node.get("value").getAsInt()),
                        node.get("max").getAsInt());
            case "union" -> union(node, earlier);
            case "oneOf" -> choice(node);
            case "range" ->
                Type.range(
                        node.get("min").getAsDouble(),
                        node.get("max").getAsDouble(),
                        node.get("stride").getAsDouble() / node.get("scale").getAsDouble());
            default -> Type.named(kind);
        };
    }

    private static Type choice(JsonObject node) {
        String[] names = node.getAsJsonArray("names").asList().stream()
                .map(JsonElement::getAsString)
                .toArray(String[]::new);
        return node.get("bits").getAsInt() < 0 ? Type.growingOneOf(names) : Type.oneOf(names);
    }

    private static Type union(JsonObject node, List<Type> earlier) {
        List<String> kinds = ((ChoiceType) earlier.get(node.get("kinds").getAsInt())).names();
        CompositeType.Builder variants = Type.composite();
        for (int i = 0; i < kinds.size(); i++) {
            variants.field(
                    kinds.get(i),
                    earlier.get(node.getAsJsonArray("variants").get(i).getAsInt()));
        }
        return Type.union(variants.build());
    }

    private static CompositeType composite(JsonObject node, List<Type> earlier) {
        CompositeType.Builder fields = Type.composite();
        for (JsonElement element : node.getAsJsonArray("fields")) {
            JsonObject field = element.getAsJsonObject();
            fields.field(
                    field.get("name").getAsString(),
                    earlier.get(field.get("node").getAsInt()));
        }
        return fields.build();
    }
}
