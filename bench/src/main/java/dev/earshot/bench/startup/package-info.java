/** Benchmarks of starting a command. */
@NullMarked
package dev.earshot.bench.startup;

import org.jspecify.annotations.NullMarked;
