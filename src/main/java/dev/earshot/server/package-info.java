/** The game server: sockets, rooms and the page. Nothing here is for use as a library. */
@NullMarked
package dev.earshot.server;

import org.jspecify.annotations.NullMarked;
