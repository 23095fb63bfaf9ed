/** What the commands for authors do, apart from reading their options. */
@NullMarked
package dev.earshot.tools;

import org.jspecify.annotations.NullMarked;
