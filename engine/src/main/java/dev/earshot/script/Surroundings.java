package dev.earshot.script;

import java.util.Map;
import java.util.function.Consumer;

/** What the host gives its scripts: the objects of {@code host}, and where the console writes. */
public record Surroundings(Map<String, Object> exposed, Consumer<String> output, Consumer<String> errorOutput) {}
