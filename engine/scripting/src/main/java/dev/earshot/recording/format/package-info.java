/** A recording's content, and its bytes in a file. */
@NullMarked
package dev.earshot.recording.format;

import org.jspecify.annotations.NullMarked;
