package dev.earshot.script.spi;

import dev.earshot.bus.internal.failure.FailureReport;
import java.io.IOException;

/** A script was read, but cannot be turned into JavaScript. The message is the whole report. */
public final class ScriptFault extends IOException {
    private static final long serialVersionUID = 1;

    private final String place;
    private final String headline;
    private final String details;

    public ScriptFault(String place, String headline, String details) {
        this.place = place;
        this.headline = headline;
        this.details = details;
    }

    public FailureReport report() {
        return FailureReport.of(headline, place).withDetails(details);
    }

    @Override
    public String getMessage() {
        return report().toString();
    }
}
