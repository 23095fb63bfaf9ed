package dev.earshot.client;

import dev.earshot.ScriptEngine;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;

@TestInstance(TestInstance.Lifecycle.PER_CLASS)
abstract class Tables {
    private final ScriptEngine engine = ScriptEngine.create();

    @TempDir
    Path folder;

    Table table(String templates, String script) throws IOException {
        return new Table(engine, folder, templates, script);
    }

    @AfterAll
    void closeEngine() {
        engine.close();
    }
}
