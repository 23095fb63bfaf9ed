package dev.earshot.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import org.junit.jupiter.api.Test;

class BrowserGlobalsTest extends Games {
    @Test
    void eachCanBeOverwrittenBeforeOrAfterItsFirstUse() {
        assertThat(run("""
                const { AbortSignal: first } = globalThis;
                log(first === AbortSignal, Object.keys(globalThis));
                const names = ["URL", "structuredClone", "AbortSignal", "setTimeout", "performance", "atob", "DOMException"];
                for (const name of names) globalThis[name] = name;
                log(names.every((name) => globalThis[name] === name));
                const controller = new AbortController();
                controller.abort();
                log(controller.signal instanceof first, controller.signal.reason.name);
                """)).containsExactly("true []", "true", "true AbortError");
    }

    @Test
    void aFirstUseInAFrameResumesNoAwaitAndDrawsNoRandomNumber() {
        String script = """
                on("update", () => {
                  queueMicrotask(() => log("resumed"));
                  %s;
                  log(Math.random());
                  game.quit();
                });
                """;
        var plain = run(script.formatted(""));
        output.clear();
        assertThat(run(script.formatted("new URL('http://a/'); structuredClone({}); new AbortController()")))
                .isEqualTo(plain)
                .endsWith("resumed");
    }

    @Test
    void aCloneKeepsKindsSharedPartsAndCycles() {
        assertThat(run("""
                class Ship { hull = 3; #secret = 1; get twice() { return 6; } }
                const bytes = Uint8Array.of(1, 2, 3, 4), key = {};
                const value = {
                  ship: new Ship(), key, map: new Map([[key, new Set([key, -0n])]]), holes: Object.assign([1, , 3], { x: -0 }),
                  when: new Date(5), pattern: /a+/gi, boxed: Object(2n), error: new RangeError("far", { cause: key }),
                  bytes, tail: new DataView(bytes.buffer, 2), buffer: bytes.buffer, get read() { return NaN; },
                  ...JSON.parse('{"__proto__": 1}'),
                };
                value.self = value;
                const copy = structuredClone(value);
                log(copy.ship, copy.map, copy.holes, copy.holes.x, copy.read, Object.hasOwn(copy, "__proto__"));
                log(copy.when, copy.pattern, copy.boxed instanceof BigInt, copy.error, copy.error.stack === value.error.stack);
                log(copy.self === copy, copy.map.get(copy.key).has(copy.key), copy.error.cause === copy.key);
                log(Object.keys(value).filter((name) => copy[name] === value[name]));
                copy.bytes[2] = 9;
                log(copy.tail.getUint8(0), copy.buffer === copy.bytes.buffer, bytes[2]);
                log(structuredClone(bytes, { transfer: [bytes.buffer] }), bytes.length);
                let chain = null, length = 0;
                for (let i = 0; i < 20000; i++) chain = { next: chain };
                for (chain = structuredClone(chain); chain; chain = chain.next) length++;
                log(length);
                """))
                .containsExactly(
                        "{ hull: 3 } Map(1) { {} => Set(2) { {}, 0n } } [ 1, <empty>, 3 ] -0 NaN true",
                        "1970-01-01T00:00:00.005Z /a+/gi true RangeError: far, caused by {} true",
                        "true true true",
                        "[ \"__proto__\" ]",
                        "9 true 3",
                        "Uint8Array(4) [ 1, 2, 3, 4 ] 0",
                        "20000");
    }

    @Test
    void whatCannotBeClonedIsNamedByItsPath() {
        assertThat(run("""
                const buffer = new ArrayBuffer(1);
                for (const value of [{ a: [0, { "b c": log }] }, new Map([[1, Symbol("s")]]), [game], wait(game, 0), [].keys()]) {
                  attempt(() => structuredClone(value, { transfer: [buffer] }));
                }
                attempt(() => structuredClone(1, { transfer: [buffer, buffer] }));
                log(buffer.byteLength);
                """))
                .map(line -> line.replaceAll("DataCloneError: structuredClone: (.*); allowed: .*", "$1"))
                .containsExactly(
                        "value.a[1][\"b c\"] is [Function: log]",
                        "value[entry 0] is Symbol(s)",
                        "value[0] is game",
                        "value is Promise {}",
                        "value is {}",
                        "transfer[1] is ArrayBuffer {}",
                        "1");
    }

    @Test
    void base64ForgivesWhatABrowserDoes() {
        assertThat(run("""
                log(btoa("\\xff\\0a!"), btoa(null), atob(" Y W\\nI ") + atob("YQ==") + atob(""), atob("/w").charCodeAt(0));
                for (const bad of ["Y", "YQ=", "YQ==YQ==", "=", "-_8", "\\u0159Q"]) attempt(() => atob(bad));
                attempt(() => btoa("\\u0100"));
                """))
                .hasSize(8)
                .startsWith("/wBhIQ== bnVsbA== aba 255")
                .filteredOn(line -> line.startsWith("InvalidCharacterError: "))
                .hasSize(7);
    }

    @Test
    void abortingTellsEachListenerOnceAndReportsThoseThatThrow() {
        assertThat(run("""
                const controller = new AbortController(), { signal } = controller;
                const either = AbortSignal.any([signal, AbortSignal.timeout(100)]), removed = () => log("removed");
                const first = (event) => { log(event.type, either.aborted); signal.removeEventListener("abort", removed); };
                for (const listener of [first, first, removed]) signal.addEventListener("abort", listener);
                signal.onabort = () => { throw new Error("oops"); };
                either.addEventListener("abort", { handleEvent: ({ target }) => log("either", target.reason) });
                signal.addEventListener("abort", removed, { signal: AbortSignal.abort() });
                signal.throwIfAborted();
                controller.abort("why");
                controller.abort("again");
                log(signal.reason, AbortSignal.any([signal]).reason);
                attempt(() => AbortSignal.abort().throwIfAborted());
                AbortSignal.timeout(50).onabort = function () { say(this.reason.name); };
                """))
                .containsExactly(
                        "abort true",
                        "either why",
                        "why why",
                        "AbortError: the operation was aborted",
                        "3 TimeoutError",
                        "main.js:5: Error: oops");
    }

    @Test
    void urlsFollowTheStandard() {
        assertThat(run("""
                const url = new URL("../a b/./%2e%2E/c?x=1&x=%C3%A9#top", "HTTPS://ann@B\\u00fccher.example:443/one/two/");
                log(url, url.origin, url.searchParams.getAll("x").map(encodeURIComponent));
                url.searchParams.set("x", "a b&c");
                url.port = "8080";
                log(JSON.stringify(url), new URL("http://0x7f.1").host, new URL("ws://[0:0::1]/").host, URL.canParse("a"));
                log(`${new URLSearchParams({ a: 1, b: "+" })}`, [...new URLSearchParams("?a=b+c")]);
                attempt(() => new URL("no scheme"));
                """))
                .containsExactly(
                        "URL \"https://ann@xn--bcher-kva.example/one/c?x=1&x=%C3%A9#top\" https://xn--bcher-kva.example"
                                + " [ \"1\", \"%C3%A9\" ]",
                        "\"https://ann@xn--bcher-kva.example:8080/one/c?x=a+b%26c#top\" 127.0.0.1 [::1] false",
                        "a=1&b=%2B [ [ \"a\", \"b c\" ] ]",
                        "TypeError: Invalid URL: no scheme");
    }

    @Test
    void theConsoleGroupsCountsAndTimesInGameTime() {
        var errors = new ArrayList<String>();
        int status = play(game("""
                console.group("%s wave", "first");
                log("a\\nb");
                console.count(); console.count("x"); console.count(); console.countReset(); console.count();
                console.warn("careful");
                console.groupEnd(); console.groupEnd();
                console.dir({ a: { b: {} } }, { depth: 0 });
                console.table(new Map([["k", { a: 1, b: 2, get c() { throw 1; } }], [2, "whole"]]), ["b", "c"]);
                console.table(7);
                console.time();
                setTimeout(function late() { console.timeLog(undefined, "so far"); console.trace("here"); }, 50);
                setTimeout(() => { console.timeEnd(); console.timeEnd(); }, 100);
                """).errorOutput(errors::add));
        assertThat(String.join("\n", output)).isEqualTo("""
                first wave
                  a
                  b
                  default: 1
                  x: 1
                  default: 2
                  default: 1
                { a: [Object] }
                | (index) | b | c | Value   |
                | ------- | - | - | ------- |
                | k       | 2 |   |         |
                | 2       |   |   | "whole" |
                7
                default: 50 ms so far
                default: 100 ms""");
        assertThat(errors)
                .hasSize(3)
                .startsWith("  careful")
                .endsWith("main.js:11: warning: console.timeEnd: no timer \"default\" is running");
        assertThat(errors.get(1)).startsWith("main.js:10: Trace: here").contains("at late (main.js:10");
        assertThat(status).isZero();
    }
}
