/** Makes the start-up cache, which {@code cache.sh} looks for and asks for. */
@NullMarked
package dev.earshot.cli.cache;

import org.jspecify.annotations.NullMarked;
