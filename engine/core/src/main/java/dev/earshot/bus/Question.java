package dev.earshot.bus;

import java.lang.invoke.MethodType;

/**
 * A signal whose receivers answer, and the type of their answers. Immutable. See {@link Bus#ask}, {@link Bus#adjust},
 * {@link Bus#propose} and {@link Bus#answer}.
 */
public final class Question<T, A> {
    private final Signal<T> signal;
    private final Class<A> answerType;

    private Question(Signal<T> signal, Class<A> answerType) {
        this.signal = signal;
        this.answerType = answerType;
    }

    /** A primitive type stands for its wrapper. */
    @SuppressWarnings("unchecked") // int.class is a Class<Integer>
    public static <T, A> Question<T, A> of(Signal<T> signal, Class<A> answerType) {
        return new Question<>(
                signal, (Class<A>) MethodType.methodType(answerType).wrap().returnType());
    }

    /** For hearing the question without answering, and for declaring it. */
    public Signal<T> signal() {
        return signal;
    }

    public Class<A> answerType() {
        return answerType;
    }

    @Override
    public String toString() {
        return signal.name();
    }
}
