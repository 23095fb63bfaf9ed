/** The server side of the panel that shows a running room from within. */
@NullMarked
package dev.earshot.tools.inspector;

import org.jspecify.annotations.NullMarked;
