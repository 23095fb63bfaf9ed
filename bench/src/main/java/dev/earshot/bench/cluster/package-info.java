/** Signals between servers, through a real NATS. */
@NullMarked
package dev.earshot.bench.cluster;

import org.jspecify.annotations.NullMarked;
