package dev.earshot.bench.harness;

/** Measurements that answer one question. To add a group, write a class and list it in {@code Main.groups()}. */
public interface Group {
    /** The subject, a dash and the question, as in {@code bus-send}. */
    String name();

    /** One line on what is measured. It is the heading of the published section. */
    String summary();

    /** Whether it takes so long that it is left out unless it is named. */
    default boolean onlyByName() {
        return false;
    }

    /** Measures, and prints {@link Table}s and {@link Target}s. All that it prints is published, as Markdown. */
    void run(Bench bench) throws Exception;
}
