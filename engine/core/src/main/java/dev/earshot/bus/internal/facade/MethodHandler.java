package dev.earshot.bus.internal.facade;

import java.lang.constant.ConstantDescs;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Calls an annotated method. {@link AnnotatedMethod} defines a copy of this class for each method, in which the method
 * is a constant that the JIT inlines as it does a lambda. {@code LambdaMetafactory} cannot do that for another module.
 */
final class MethodHandler implements Consumer<@Nullable Object>, Function<@Nullable Object, @Nullable Object> {
    /** Takes the receiver and the payload. */
    private static final MethodHandle METHOD = classData();

    private final Object receiver;

    MethodHandler(Object receiver) {
        this.receiver = receiver;
    }

    private static MethodHandle classData() {
        try {
            return MethodHandles.classData(MethodHandles.lookup(), ConstantDescs.DEFAULT_NAME, MethodHandle.class);
        } catch (IllegalAccessException e) {
            throw new LinkageError("a class may read its own data", e);
        }
    }

    @Override
    public void accept(@Nullable Object payload) {
        Object unused = apply(payload);
    }

    @Override
    public @Nullable Object apply(@Nullable Object payload) {
        try {
            return (Object) METHOD.invokeExact(receiver, payload);
        } catch (Throwable thrown) {
            throw MethodHandler.<RuntimeException>unchecked(thrown);
        }
    }

    /** The bus catches whatever a receiver throws, so a checked exception can reach it as it is. */
    @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"}) // erased
    private static <E extends Throwable> E unchecked(Throwable thrown) throws E {
        throw (E) thrown;
    }
}
