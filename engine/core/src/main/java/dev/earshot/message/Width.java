package dev.earshot.message;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Gives a record's number, or the numbers in its list, set, optional or map's values, another leaf than its Java type implies, as in
 * {@code @Width(U8) int level}. The Java type must hold every value of the leaf, except that a {@code long} carries
 * a u64 as unsigned bits.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.RECORD_COMPONENT)
public @interface Width {
    LeafType value();
}
