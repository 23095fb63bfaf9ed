package dev.earshot.bus;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a method for {@link Bus#receiveAll}. Its one parameter is the payload; a signal with no payload needs none. What
 * it returns, unless null, is its answer to a {@link Question}.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
public @interface Receives {
    /** The signal's name; by default the method's. */
    String value() default "";

    /**
     * The signal's type; by default the parameter's. If the parameter is a subtype of it, the method hears
     * {@linkplain Signal#only only} that subtype.
     */
    Class<?> type() default void.class;

    /** Higher runs first. */
    double priority() default 0;

    /** The subscription ends just before its first call. */
    boolean once() default false;
}
