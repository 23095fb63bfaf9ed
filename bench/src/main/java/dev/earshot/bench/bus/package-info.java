/** Benchmarks of the bus. */
@NullMarked
package dev.earshot.bench.bus;

import org.jspecify.annotations.NullMarked;
