/** The globals that scripts share with browsers. */
@NullMarked
package dev.earshot.script.globals;

import org.jspecify.annotations.NullMarked;
