/** Times Java and scripts, weighs the heap, and prints tables. */
@NullMarked
package dev.earshot.bench.harness;

import org.jspecify.annotations.NullMarked;
