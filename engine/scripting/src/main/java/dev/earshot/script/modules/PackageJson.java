package dev.earshot.script.modules;

import com.google.gson.JsonElement;
import com.google.gson.JsonNull;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import com.google.gson.JsonPrimitive;
import dev.earshot.common.internal.Text;
import java.io.IOException;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What a {@code package.json} says about the package's files, by Node's rules. */
final class PackageJson {
    private static final Pattern POSITION = Pattern.compile("at line (\\d+)");
    private static final Pattern LEAVES_THE_PACKAGE = Pattern.compile("[/\\\\]\\.\\.(?:[/\\\\]|$)");

    /** A game is neither a page nor Node, so what a package has for those is taken only if it has nothing else. */
    private static final List<String> PLATFORMS = List.of("default", "browser", "node");

    private static final int MAX_SHOWN = 12;

    /** The file's own name. */
    final String name;

    private final JsonObject json;

    PackageJson(String name, String text) throws IOException {
        this.name = name;
        try {
            json = JsonParser.parseString(text).getAsJsonObject();
        } catch (JsonParseException | IllegalStateException e) {
            Matcher position = POSITION.matcher(String.valueOf(e.getMessage()));
            throw new IOException(
                    name + (position.find() ? ":" + position.group(1) : "") + " is not the JSON of an object", e);
        }
    }

    Optional<String> string(String key) {
        return json.get(key) instanceof JsonPrimitive value && value.isString()
                ? Optional.of(value.getAsString())
                : Optional.empty();
    }

    boolean hasExports() {
        return json.has("exports") && !json.get("exports").isJsonNull();
    }

    /** The path for {@code "."} or {@code "./part"}. {@code verb} is {@code "import"} or {@code "require"}. */
    String exported(String subpath, String verb) throws IOException {
        JsonElement exports = json.get("exports");
        JsonObject paths = new JsonObject();
        if (exports instanceof JsonObject object && object.keySet().stream().anyMatch(key -> key.startsWith("."))) {
            paths = object;
        } else {
            paths.add(".", exports);
        }
        String target = lookUp("exports", paths, subpath, verb);
        if (!target.startsWith("./")) {
            throw badTarget(target);
        }
        return target;
    }

    /** The path or the package for {@code "#name"}. */
    String imported(String specifier, String verb) throws IOException {
        return lookUp(
                "imports", json.get("imports") instanceof JsonObject paths ? paths : new JsonObject(), specifier, verb);
    }

    private String lookUp(String field, JsonObject paths, String wanted, String verb) throws IOException {
        Optional<String> key = paths.has(wanted)
                ? Optional.of(wanted)
                : paths.keySet().stream()
                        .filter(pattern -> starIn(pattern, wanted) != null)
                        .max(Comparator.comparing((String pattern) -> pattern.indexOf('*'))
                                .thenComparing(String::length));
        if (key.isEmpty()) {
            List<String> allowed = paths.keySet().stream().limit(MAX_SHOWN).toList();
            throw new IOException("the " + field + " of " + name + " have no " + Text.quote(wanted)
                    + (allowed.isEmpty() ? "" : "; allowed: " + Text.quoteAll(allowed))
                    + (paths.size() > MAX_SHOWN ? " and more" : ""));
        }
        JsonElement chosen = null;
        for (int i = 0; chosen == null && i < PLATFORMS.size(); i++) {
            Set<String> conditions = Set.copyOf(List.of(verb, "production", "default", PLATFORMS.get(i)));
            chosen = choose(paths.get(key.get()), conditions);
        }
        if (chosen == null || chosen.isJsonNull()) {
            throw new IOException(
                    "the " + field + " of " + name + " have nothing to " + verb + " as " + Text.quote(wanted));
        }
        String star = starIn(key.get(), wanted);
        String target =
                star == null ? chosen.getAsString() : chosen.getAsString().replace("*", star);
        if (target.startsWith("/") || LEAVES_THE_PACKAGE.matcher("/" + target).find()) {
            throw badTarget(target);
        }
        return target;
    }

    /** What the {@code *} of a pattern stands for; null if the pattern has none, or does not fit. */
    private static @Nullable String starIn(String pattern, String wanted) {
        int star = pattern.indexOf('*');
        boolean fits = star >= 0
                && wanted.length() >= pattern.length()
                && wanted.startsWith(pattern.substring(0, star))
                && wanted.endsWith(pattern.substring(star + 1));
        return fits ? wanted.substring(star, wanted.length() - (pattern.length() - star - 1)) : null;
    }

    /** The first target whose conditions hold: a string, or JSON's null for a hidden path. Null if there is none. */
    private static @Nullable JsonElement choose(JsonElement target, Set<String> conditions) {
        if (target instanceof JsonPrimitive || target instanceof JsonNull) {
            return target;
        }
        List<JsonElement> choices = target.isJsonArray()
                ? target.getAsJsonArray().asList()
                : target.getAsJsonObject().keySet().stream()
                        .filter(conditions::contains)
                        .map(target.getAsJsonObject()::get)
                        .toList();
        for (JsonElement choice : choices) {
            JsonElement chosen = choose(choice, conditions);
            if (chosen != null) {
                return chosen;
            }
        }
        return null;
    }

    private IOException badTarget(String target) {
        return new IOException(name + " leads to " + Text.quote(target)
                + "; allowed: a path that starts with ./ and stays in the package");
    }
}
