package dev.earshot.script;

import dev.earshot.bus.Failure;
import dev.earshot.script.host.ExposedClasses;
import java.lang.reflect.Field;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.ObjIntConsumer;

/**
 * What the host gives its scripts: the objects and classes of {@code host}, the fields of those that GraalJS may use itself, where the console writes, and what to do if scripts
 * cannot be stopped. It lasts as long as the game, so it also holds the topics of warnings, which a restart does not repeat.
 */
public record HostEnvironment(
        Map<String, Object> exposed,
        ExposedClasses classes,
        List<Field> directFields,
        Consumer<String> output,
        Consumer<String> errorOutput,
        ObjIntConsumer<? super Failure> onUnstoppable,
        Set<String> warnedOf) {}
