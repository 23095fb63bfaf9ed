/** Writes what the benchmarks print into the manual, and draws its chart. */
@NullMarked
package dev.earshot.bench.report;

import org.jspecify.annotations.NullMarked;
