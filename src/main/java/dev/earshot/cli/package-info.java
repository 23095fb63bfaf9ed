/** The command line: a class per command. Nothing here is for use as a library. */
@NullMarked
package dev.earshot.cli;

import org.jspecify.annotations.NullMarked;
