package dev.earshot.bench.harness;

import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.function.ToDoubleFunction;
import java.util.regex.Pattern;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Takes measurements with JMH, each in a fresh JVM, so that no contender's code shapes how another's is compiled. */
public final class Bench {
    private static final String SCRIPT_COMPILER = "--upgrade-module-path";
    private static final int SAMPLE_MILLIS = 100;
    private static final int SHORT_WARM_UP_MILLIS = 600;

    private final boolean quick;
    private final List<Mode> wanted;
    private final List<String> jvmOptions = ManagementFactory.getRuntimeMXBean().getInputArguments();

    public Bench(boolean quick, List<Mode> wanted) {
        this.quick = quick;
        this.wanted = wanted;
    }

    /** Whether a group that takes its own samples should take few. */
    public boolean quick() {
        return quick;
    }

    /** The wanted ways to run scripts that this JDK has, the fastest first. */
    public List<Mode> modes() {
        return ownMode() == Mode.COMPILED ? wanted : List.of(Mode.INTERPRETED);
    }

    /** How scripts run in this very JVM, as opposed to those that it starts. */
    public Mode ownMode() {
        boolean compiles = jvmOptions.stream().anyMatch(option -> option.startsWith(SCRIPT_COMPILER));
        return compiles ? Mode.COMPILED : Mode.INTERPRETED;
    }

    /** The checkout. */
    public static Path root() {
        return Path.of(System.getProperty("earshot.root"));
    }

    /** Measures one {@code @Benchmark} method that runs no scripts. {@code params} fills its {@code @Param} fields. */
    public Cost java(Class<?> benchmark, String method, Map<String, ?> params) throws RunnerException {
        return measure(
                options(benchmark, method, params, Mode.INTERPRETED),
                quick ? SHORT_WARM_UP_MILLIS : 2 * SHORT_WARM_UP_MILLIS);
    }

    /** Measures one {@code @Benchmark} method that runs scripts. Its {@code @Setup} must end with a {@link WarmUp}. */
    public Cost java(Mode mode, Class<?> benchmark, String method, Map<String, ?> params) throws RunnerException {
        return measure(options(benchmark, method, params, mode), SHORT_WARM_UP_MILLIS);
    }

    /**
     * Measures one operation of a script's case, in a real game.
     *
     * @param batch how many operations to run in each frame: enough that the frame itself costs nothing beside them, or 1
     *     if the frame is what is measured
     */
    public Cost script(Mode mode, ScriptCase script, int batch) throws RunnerException {
        var params = Map.of("file", script.file(), "name", script.name(), "size", script.size(), "batch", batch);
        return measure(
                options(ScriptFrames.class, "frame", params, mode).operationsPerInvocation(batch),
                SHORT_WARM_UP_MILLIS);
    }

    /** How many samples to take of each figure. */
    public int samples() {
        return quick ? 5 : 9;
    }

    /** The options of a fresh JVM that is to run scripts in this way. */
    public List<String> jvmOptions(Mode mode) {
        var forkOptions = new ArrayList<>(List.of("-Xss16m", "-Xms1g", "-XX:+AlwaysPreTouch"));
        forkOptions.addAll(jvmOptions);
        if (mode == Mode.INTERPRETED) {
            forkOptions.removeIf(option -> option.startsWith(SCRIPT_COMPILER) || option.contains("EnableJVMCI"));
        }
        return forkOptions;
    }

    private ChainedOptionsBuilder options(Class<?> benchmark, String method, Map<String, ?> params, Mode mode) {
        var options = new OptionsBuilder()
                .include("^" + Pattern.quote(benchmark.getCanonicalName() + "." + method) + "$")
                .jvmArgs(jvmOptions(mode).toArray(String[]::new));
        params.forEach((name, value) -> options.param(name, value.toString()));
        return options;
    }

    private Cost measure(ChainedOptionsBuilder options, int warmUpMillis) throws RunnerException {
        options.mode(org.openjdk.jmh.annotations.Mode.AverageTime)
                .timeUnit(TimeUnit.NANOSECONDS)
                .forks(1)
                .warmupIterations(warmUpMillis / SAMPLE_MILLIS)
                .warmupTime(TimeValue.milliseconds(SAMPLE_MILLIS))
                .measurementIterations(samples())
                .measurementTime(TimeValue.milliseconds(SAMPLE_MILLIS))
                .addProfiler(GCProfiler.class)
                .shouldFailOnError(true)
                .verbosity(Boolean.getBoolean("bench.verbose") ? VerboseMode.NORMAL : VerboseMode.SILENT);
        Collection<IterationResult> samples =
                new Runner(options.build()).runSingle().getAggregatedResult().getIterationResults();
        return Cost.of(
                figures(samples, sample -> sample.getPrimaryResult().getScore()), figures(samples, Bench::allocation));
    }

    /** JMH leaves the figure out when nothing at all was allocated. */
    private static double allocation(IterationResult sample) {
        var bytes = sample.getSecondaryResults().get("gc.alloc.rate.norm");
        return bytes == null ? 0 : bytes.getScore();
    }

    private static double[] figures(Collection<IterationResult> samples, ToDoubleFunction<IterationResult> figure) {
        return samples.stream().mapToDouble(figure).toArray();
    }
}
