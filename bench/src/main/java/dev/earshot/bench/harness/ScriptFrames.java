package dev.earshot.bench.harness;

import java.io.IOException;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** The JMH benchmark behind {@link Bench#script}. */
@State(Scope.Thread)
public class ScriptFrames {
    @Param("")
    public String file;

    @Param("")
    public String name;

    @Param("1")
    public int size;

    @Param("1")
    public int batch;

    private ScriptGame script;

    @Setup
    public void open() throws IOException, InterruptedException {
        script = ScriptGame.open(new ScriptCase(file, name, size), batch);
        WarmUp.untilCompiled(this::frame);
    }

    @Benchmark
    public void frame() {
        script.game().step();
    }

    @TearDown
    public void close() {
        script.close();
    }
}
