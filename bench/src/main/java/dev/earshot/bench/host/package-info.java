/** Scripts' use of a Java host's objects. */
@NullMarked
package dev.earshot.bench.host;

import org.jspecify.annotations.NullMarked;
