/** The class of the second object. */
export class Foe {}

const KIND = -2;

/** Returns a function that takes one step of a random program on `bus`, which is the engine's or the page's. */
export function stepsOn(bus, objects, { test, often }) {
  const slots = [];
  const handlers = {};

  function heard(handler, signal, sender, value) {
    if (sender === bus.game) return undefined;
    const steps = test.called(handler, signal, objects.indexOf(sender), value);
    steps.forEach(take);
    const answer = steps.findLast(({ verb }) => verb === "ANSWER")?.value;
    return signal === "vetoable" && answer !== undefined ? answer % 2 === 0 : answer;
  }

  function take({ verb, object: index, other, owner, signal, value, handler, priority, once, slot }) {
    const object = objects[index];
    if (verb === "SEND" || verb === "SEND_OFTEN") {
      for (let i = 0; i < (verb === "SEND" ? 1 : often); i++)
        test.note(`called ${bus.multicast(object, signal, value)}`);
    } else if (verb === "POST") slots[slot] = bus.post(object, signal, value);
    else if (verb === "TIMER") slots[slot] = bus.postAfter(2 / 60, object, signal, value);
    else if (verb === "RECEIVE") {
      handlers[signal + handler] ??= (sent) => heard(handler, bus.currentSignal(), bus.currentSender(), sent);
      const options = { handler: handlers[signal + handler], priority, once, owner: objects[owner] };
      const from = other === KIND ? bus.anyOf(Foe) : (objects[other] ?? 0);
      slots[slot] = bus.receive(object, from, signal.includes("*") ? bus.matching(signal) : signal, options);
    } else if (verb === "OBSERVE") {
      handlers[handler] ??= (name, sender, args) => heard(handler, name, sender, args[0]);
      slots[slot] = bus.observe(object, handlers[handler]);
    } else if (verb === "CANCEL" && slots[slot]) {
      test.note(`was active ${slots[slot].active}`);
      slots[slot].cancel();
    } else if (verb === "DISCONNECT") bus.disconnect(object);
    else if (verb === "CLEAR") bus.multicastClear();
    else if (verb === "ASK") test.note(`gave [${bus.ask(object, signal, value).join(", ")}]`);
    else if (verb === "ADJUST") test.note(`gave ${bus.adjust(object, signal, value)}`);
    else if (verb === "PROPOSE") test.note(`gave ${bus.propose(object, signal, value)}`);
    else if (verb === "FORGET") bus.forget(object, signal);
    else if (verb === "RECEIVERS") {
      const found = bus.receivers(signal, objects[other]).map((receiver) => objects.indexOf(receiver));
      test.note(`receivers [${found.join(", ")}]`);
    } else if (verb === "STOP") bus.stopSignal();
    else if (verb === "THROW") throw new Error("on purpose");
  }

  return take;
}
