/** The game server: its bytes, its rooms and its first seconds. */
@NullMarked
package dev.earshot.bench.server;

import org.jspecify.annotations.NullMarked;
