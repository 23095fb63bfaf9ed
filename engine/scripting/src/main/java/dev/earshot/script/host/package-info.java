/** Not API: the Java objects that a host exposes to scripts, and the scripts' functions that it calls. */
@NullMarked
package dev.earshot.script.host;

import org.jspecify.annotations.NullMarked;
