package dev.earshot.script.typescript;

/**
 * What a TypeScript file turns into.
 *
 * @param sourceMap JSON, on one line
 */
public record Translation(String code, String sourceMap) {}
