package dev.earshot.bench.harness;

/**
 * A function that a file under {@code bench/src/main/js} exports; {@code harness.js} there says what it returns. The file
 * may import npm packages, and its game has the {@code templates} folder that lies beside it.
 *
 * @param file as in {@code bus/send.js}
 * @param name the exported function
 * @param size the function's argument
 */
public record ScriptCase(String file, String name, int size) {}
