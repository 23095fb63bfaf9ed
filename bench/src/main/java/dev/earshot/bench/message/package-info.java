/** Benchmarks of messages. */
@NullMarked
package dev.earshot.bench.message;

import org.jspecify.annotations.NullMarked;
