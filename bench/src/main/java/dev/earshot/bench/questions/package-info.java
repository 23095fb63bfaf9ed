/** Sends that answer, wide subscriptions, and annotated methods. */
@NullMarked
package dev.earshot.bench.questions;

import org.jspecify.annotations.NullMarked;
