/** Benchmarks of templates and entities. */
@NullMarked
package dev.earshot.bench.entity;

import org.jspecify.annotations.NullMarked;
