/** Under {@code play}: notices that the author has saved, and puts the new code into the running rooms. */
@NullMarked
package dev.earshot.server.reload;

import org.jspecify.annotations.NullMarked;
