package dev.earshot.bench.server;

import java.time.Duration;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/** A thread that makes one kind of visit over and over. Its counts may be read once it has been stopped. */
final class Visitor {
    private final Visits.Kind kind;
    private final Duration rest;
    private final CountDownLatch stopping = new CountDownLatch(1);
    private final Thread thread = new Thread(this::run);
    private int visits;
    private int surprises;

    /** {@code haste} divides the rest between visits. */
    Visitor(Visits.Kind kind, int haste) {
        this.kind = kind;
        rest = kind.rest().dividedBy(haste);
        thread.setDaemon(true);
    }

    void start() {
        thread.start();
    }

    private void run() {
        try {
            do {
                visit();
            } while (!stopping.await(rest.toMillis(), TimeUnit.MILLISECONDS));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void visit() {
        try {
            kind.action().visit(visits++);
        } catch (Exception e) {
            surprises++;
            System.err.println(kind.label() + ", visit " + visits + ": " + e);
        }
    }

    void stop() {
        stopping.countDown();
    }

    void awaitStop() throws InterruptedException {
        thread.join();
    }

    String label() {
        return kind.label();
    }

    int visits() {
        return visits;
    }

    int surprises() {
        return surprises;
    }
}
