package dev.earshot.model;

import static dev.earshot.model.Program.ANY;

import dev.earshot.bus.Bus;
import dev.earshot.bus.Handle;
import dev.earshot.bus.Observer;
import dev.earshot.bus.Question;
import dev.earshot.bus.ReceiveOptions;
import dev.earshot.bus.Sender;
import dev.earshot.bus.Signal;
import dev.earshot.game.Game;
import dev.earshot.model.Program.Step;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;

/** Takes a program's Java steps on a real game; {@code program.js} takes the others. */
final class RealRun extends Run {
    private static final class Foe {}

    private final Game game;
    private final Bus bus;
    private final List<Object> objects = new ArrayList<>();
    private final Map<List<Object>, Consumer<Integer>> handlers = new HashMap<>();
    private final Map<List<Object>, Function<Integer, Object>> answerers = new HashMap<>();
    private final Map<Integer, Observer> observers = new HashMap<>();
    private final Handle[] slots = new Handle[Program.SLOTS];

    RealRun(Program program, Game game) {
        super(program);
        this.game = game;
        bus = game.bus();
    }

    /** Returns all the objects: Java's, and between them those of the script. */
    List<Object> mingle(List<Object> scripts) {
        scripts.forEach(object -> objects.addAll(List.of(objects.isEmpty() ? new Foe() : new Object(), object)));
        return objects;
    }

    void take(Step step) {
        Object object = objects.get(step.object());
        Signal<Integer> signal = Signal.of(step.signal(), Integer.class);
        switch (step.verb()) {
            case SEND, SEND_OFTEN -> {
                for (int i = 0; i < (step.verb() == Program.Verb.SEND ? 1 : Program.OFTEN); i++) {
                    note("called " + bus.multicast(object, signal, step.value()));
                }
            }
            case POST -> slots[step.slot()] = bus.post(object, signal, step.value());
            case TIMER -> slots[step.slot()] = bus.postAfter(2.0 / 60, object, signal, step.value());
            case RECEIVE -> slots[step.slot()] = receive(step, signal);
            case OBSERVE ->
                slots[step.slot()] = bus.observe(object, observers.computeIfAbsent(step.handler(), this::observer));
            case CANCEL -> {
                if (slots[step.slot()] != null) {
                    note("was active " + slots[step.slot()].active());
                    slots[step.slot()].cancel();
                }
            }
            case DISCONNECT -> bus.disconnect(object);
            case CLEAR -> bus.clear();
            case STOP -> bus.stopSignal();
            case THROW -> throw new IllegalStateException("on purpose");
            case FRAME -> game.step();
            case ASK -> note("gave " + bus.ask(object, Question.of(signal, int.class), step.value()));
            case ADJUST -> note("gave " + bus.adjust(object, Question.of(signal, int.class), step.value()));
            case PROPOSE -> note("gave " + bus.propose(object, Question.of(signal, boolean.class), step.value()));
            case ANSWER -> {}
            case RECEIVERS ->
                note("receivers "
                        + bus.receivers(signal, step.other() < 0 ? Sender.ANY : objects.get(step.other())).stream()
                                .map(objects::indexOf)
                                .toList());
            case FORGET -> bus.forget(object, signal);
        }
    }

    private Handle receive(Step step, Signal<Integer> signal) {
        ReceiveOptions options =
                (step.once() ? ReceiveOptions.ONCE : ReceiveOptions.DEFAULT).withPriority(step.priority());
        options = step.owner() == ANY ? options : options.withOwner(objects.get(step.owner()));
        Object receiver = objects.get(step.object());
        Object from = step.other() == ANY
                ? Sender.ANY
                : step.other() == Program.KIND ? Sender.anyOf(Foe.class) : objects.get(step.other());
        if (step.byPattern()) {
            return bus.receiveMatching(
                    receiver, from, step.signal(), observers.computeIfAbsent(step.handler(), this::observer), options);
        }
        List<Object> key = List.of(step.handler(), step.signal());
        Function<Integer, Object> answerer = answerers.computeIfAbsent(key, unused -> value -> heardNow(step, value));
        return step.answers()
                ? bus.answer(receiver, from, Question.of(signal, Object.class), answerer, options)
                : bus.receive(
                        receiver,
                        from,
                        signal,
                        handlers.computeIfAbsent(key, unused -> value -> heardNow(step, value)),
                        options);
    }

    private Object heardNow(Step step, int value) {
        return heard(
                step.handler(),
                bus.currentSignal().orElseThrow(),
                bus.currentSender().orElseThrow(),
                value);
    }

    private Observer observer(int handler) {
        return (signal, sender, args) -> {
            if (sender != game) {
                heard(handler, signal, sender, (Integer) args.get(0));
            }
        };
    }

    private Object heard(int handler, String signal, Object sender, int value) {
        List<Step> steps = called(handler, signal, objects.indexOf(sender), value);
        steps.forEach(this::take);
        return Program.answerOf(steps, signal);
    }
}
