// `AbortController` and `AbortSignal`. They are loaded at their first use, so this can import nothing.

/** @param {import("./globals.js").Tools} tools */
export function create({ DOMException, LABEL, callAndReport, check, rules, setTimeout }) {
  /** Keeps scripts from making a signal. */
  const KEY = Symbol();

  /** @type {(signal: AbortSignal, reason: unknown) => void} */
  let abort;

  class AbortSignal {
    #aborted = false;
    /** @type {unknown} */
    #reason;
    /** Functions, and objects with a `handleEvent`. @type {Set<any>} */
    #listeners = new Set();
    /** What `any` made from this one. @type {Set<AbortSignal>} */
    #followers = new Set();
    /** @type {Function | null} */
    #onabort = null;
    /** Those that it follows. @type {AbortSignal[]} */
    #sources = [];
    #callOnabort = (/** @type {object} */ event) => this.#onabort?.(event);

    /** @param {symbol} key */
    constructor(key) {
      if (key !== KEY) throw new TypeError("an AbortSignal cannot be made with new; take an AbortController's signal");
    }

    static {
      // All the signals are aborted before any listener runs.
      abort = (first, reason = new DOMException("the operation was aborted", "AbortError")) => {
        const all = new Set(first.#aborted ? [] : [first]);
        for (const signal of all) {
          signal.#aborted = true;
          signal.#reason = reason;
          for (const follower of signal.#followers) if (!follower.#aborted) all.add(follower);
          signal.#followers.clear();
          for (const source of signal.#sources.splice(0)) source.#followers.delete(signal);
        }
        for (const signal of all) signal.#notify();
      };
    }

    #notify() {
      const event = { type: "abort", target: this, currentTarget: this };
      for (const listener of [...this.#listeners]) {
        if (!this.#listeners.delete(listener)) continue;
        if (typeof listener === "function") callAndReport(listener, this, [event]);
        else callAndReport(() => listener.handleEvent(event), undefined, []);
      }
    }

    /** @param {unknown} [reason] */
    static abort(reason) {
      const signal = new AbortSignal(KEY);
      abort(signal, reason);
      return signal;
    }

    /** @param {number} milliseconds of game time */
    static timeout(milliseconds) {
      check("AbortSignal.timeout: milliseconds", milliseconds, rules.nonNegative);
      const signal = new AbortSignal(KEY);
      setTimeout(() => abort(signal, new DOMException("the operation timed out", "TimeoutError")), milliseconds);
      return signal;
    }

    /** @param {Iterable<AbortSignal>} signals */
    static any(signals) {
      const sources = [...signals].map((source) => check("AbortSignal.any: a signal", source, SIGNAL));
      const aborted = sources.find((source) => source.#aborted);
      if (aborted) return AbortSignal.abort(aborted.#reason);
      const signal = new AbortSignal(KEY);
      signal.#sources = sources;
      for (const source of sources) source.#followers.add(signal);
      return signal;
    }

    get aborted() {
      return this.#aborted;
    }

    get reason() {
      return this.#reason;
    }

    get onabort() {
      return this.#onabort;
    }

    set onabort(handler) {
      this.#onabort = typeof handler === "function" ? handler : null;
      if (this.#onabort) this.#listeners.add(this.#callOnabort);
      else this.#listeners.delete(this.#callOnabort);
    }

    throwIfAborted() {
      if (this.#aborted) throw this.#reason;
    }

    /** @param {string} type @param {unknown} listener @param {{ signal?: AbortSignal }} [options] */
    addEventListener(type, listener, options) {
      if (type !== "abort" || listener === undefined || listener === null || options?.signal?.aborted) return;
      this.#listeners.add(check("addEventListener: the listener", listener, rules.object));
      options?.signal?.addEventListener("abort", () => this.#listeners.delete(listener));
    }

    /** @param {string} type @param {unknown} listener */
    removeEventListener(type, listener) {
      if (type === "abort") this.#listeners.delete(listener);
    }

    get [LABEL]() {
      return `AbortSignal { aborted: ${this.#aborted} }`;
    }
  }

  const SIGNAL = { allowed: "an AbortSignal", test: (/** @type {unknown} */ value) => value instanceof AbortSignal };

  class AbortController {
    #signal = new AbortSignal(KEY);

    get signal() {
      return this.#signal;
    }

    /** @param {unknown} [reason] */
    abort(reason) {
      abort(this.#signal, reason);
    }

    get [LABEL]() {
      return `AbortController { aborted: ${this.#signal.aborted} }`;
    }
  }

  return { AbortController, AbortSignal };
}
