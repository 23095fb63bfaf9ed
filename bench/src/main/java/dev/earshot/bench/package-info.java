/** The command behind {@code bench/run}. Each sub-package but {@code harness} holds the groups of one subject. */
@NullMarked
package dev.earshot.bench;

import org.jspecify.annotations.NullMarked;
