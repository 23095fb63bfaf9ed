package dev.earshot.script.modules;

import dev.earshot.bus.internal.failure.FailureReport;
import dev.earshot.game.LoadException;
import dev.earshot.script.Realm;
import dev.earshot.script.errors.ScriptErrors;
import dev.earshot.script.errors.ScriptStack;
import dev.earshot.script.spi.Script;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.graalvm.polyglot.Value;
import org.jspecify.annotations.Nullable;

/** Runs a game's modules, and says why if they fail or never finish. */
public final class ModuleLoader {
    /** An {@code await} on a line that is not indented, which is most likely outside any function. */
    private static final Pattern OUTER_AWAIT =
            Pattern.compile("^(?![\\s/*]|.*\\basync\\b).*\\bawait\\b", Pattern.MULTILINE);

    private final Realm realm;
    private @Nullable FailureReport failure;

    public ModuleLoader(Realm realm) {
        this.realm = realm;
    }

    public void load(String main) {
        realm.runner.onStop(report -> failure = report);
        String path = ModuleFiles.GAME + main;
        String entry = realm.debugger == null ? path : realm.debugger.entryTo(path, realm.modules);
        realm.turns.turn(() -> realm.call("load", entry));
        if (failure == null) {
            realm.turns.turn(() -> checkOutcome(main));
        }
        if (failure != null) {
            var refused = new LoadException(failure.toString());
            failure.cause().ifPresent(refused::initCause);
            throw refused;
        }
        realm.runner.onStop(realm.game::stop);
    }

    private void checkOutcome(String main) {
        Value outcome = realm.function("loading");
        switch (outcome.getMember("state").asString()) {
            case "failed" -> failure = ScriptErrors.report(realm, outcome.getMember("thrown"), main);
            case "pending" ->
                failure = FailureReport.of(
                        "a top-level await is still pending when loading ends; "
                                + "wait for signals and time in a receiver of \"start\" instead",
                        placeOfPendingAwait(main));
            default -> {}
        }
    }

    private String placeOfPendingAwait(String main) {
        String waited =
                ScriptStack.parse(realm.call("stackOfPendingWait").asString()).location();
        if (waited != null) {
            return waited;
        }
        String place = main;
        int found = 0;
        for (Script script : realm.modules.scripts.own()) {
            for (Matcher await = OUTER_AWAIT.matcher(script.code()); await.find(); found++) {
                place = script.placeOf(await.end() - 1).toString();
            }
        }
        return found == 1 ? place : main;
    }
}
