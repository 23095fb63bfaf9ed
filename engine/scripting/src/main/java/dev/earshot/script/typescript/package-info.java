/** Not API: turns TypeScript into JavaScript. Nothing here is loaded for a game that has none. */
@NullMarked
package dev.earshot.script.typescript;

import org.jspecify.annotations.NullMarked;
