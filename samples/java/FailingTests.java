// A failed assertion in a receiver reaches the test that made the send.
import dev.earshot.bus.Bus;
import dev.earshot.bus.Sender;
import dev.earshot.bus.Signal;
import dev.earshot.bus.StandaloneBus;

public class FailingTests {
    static final Signal<Integer> HIT = Signal.of("hit", Integer.class);

    /** As JUnit's. */
    static void assertEquals(int expected, int actual) {
        if (expected != actual) {
            throw new AssertionError("expected " + expected + ", but was " + actual);
        }
    }

    public static void main(String[] args) {
        Object boss = new Object(), test = new Object();
        try (StandaloneBus bus = Bus.builder().throwFailures().build()) {
            bus.receive(test, Sender.ANY, HIT, damage -> assertEquals(6, damage));
            bus.multicast(boss, HIT, 5); // throws the AssertionError
        } catch (AssertionError failed) {
            System.out.println(failed.getMessage()); // expect: expected 6, but was 5
        }
    }
}
