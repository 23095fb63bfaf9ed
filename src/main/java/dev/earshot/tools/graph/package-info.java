/** Pictures of who sends and who receives each signal. */
@NullMarked
package dev.earshot.tools.graph;

import org.jspecify.annotations.NullMarked;
