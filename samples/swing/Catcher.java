// A Swing game whose rules are scripts. From the project's root, or an unpacked archive's:
//     java -cp "lib/*" samples/swing/Catcher.java [RULES]
// In a checkout, lib/ is src/target/distribution/lib.
import dev.earshot.Earshot;
import dev.earshot.bus.Sender;
import dev.earshot.bus.Signal;
import dev.earshot.entity.Entity;
import dev.earshot.game.Game;
import dev.earshot.game.LoadException;
import dev.earshot.game.Player;
import dev.earshot.game.ScriptObject;
import java.awt.BorderLayout;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Toolkit;
import java.awt.event.FocusAdapter;
import java.awt.event.FocusEvent;
import java.awt.event.KeyAdapter;
import java.awt.event.KeyEvent;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import javax.swing.JFrame;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import javax.swing.SwingUtilities;

/** The game has a thread of its own. Keys go to it through the inbox, and copies of what to draw come back. */
@SuppressWarnings("serial")
public final class Catcher extends JPanel {
    private static final Signal<Integer> SCORE_UPDATED = Signal.of("scoreUpdated", Integer.class);

    /** Scripts know keys by a browser's names. */
    private static final Map<Integer, String> KEYS = Map.of(
            KeyEvent.VK_LEFT,
            "ArrowLeft",
            KeyEvent.VK_RIGHT,
            "ArrowRight",
            KeyEvent.VK_P,
            "KeyP",
            KeyEvent.VK_R,
            "KeyR");

    record Position(double x, double y) {}

    record Look(String shape, String color, double size, boolean visible) {}

    record Sprite(Position at, Look look) {}

    /** Scripts call this as {@code host.speaker}, on the game's thread. */
    static final class Speaker {
        public void beep() {
            Toolkit.getDefaultToolkit().beep();
        }
    }

    private final JLabel score = new JLabel("Loading");
    private final JTextArea errors = new JTextArea();
    private final Thread loop;
    private final Set<Integer> held = new HashSet<>();
    private volatile boolean stopped;
    private volatile List<Sprite> sprites = List.of();
    private volatile Consumer<Player.Key> keyboard = key -> {};

    public Catcher(Path rules) {
        super(new BorderLayout());
        loop = new Thread(null, () -> play(rules), "game", 16 << 20);
        setPreferredSize(new Dimension(480, 360));
        setBackground(Color.BLACK);
        setFocusable(true);
        score.setForeground(Color.WHITE);
        errors.setForeground(Color.PINK);
        errors.setOpaque(false);
        errors.setFocusable(false);
        errors.setLineWrap(true);
        add(score, BorderLayout.NORTH);
        add(errors, BorderLayout.CENTER);
        addKeyListener(new KeyAdapter() {
            @Override
            public void keyPressed(KeyEvent event) {
                key(event.getKeyCode(), true);
            }

            @Override
            public void keyReleased(KeyEvent event) {
                key(event.getKeyCode(), false);
            }
        });
        addFocusListener(new FocusAdapter() {
            @Override
            public void focusLost(FocusEvent event) {
                KEYS.keySet().forEach(code -> key(code, false));
            }
        });
    }

    public void start() {
        loop.start();
    }

    /** The game ends and closes on its own thread. */
    public void stop() {
        stopped = true;
    }

    /** Swing repeats a key that is held, and scripts expect only its changes. */
    private void key(int code, boolean down) {
        if (KEYS.containsKey(code) && (down ? held.add(code) : held.remove(code))) {
            keyboard.accept(new Player.Key(KEYS.get(code), down));
        }
    }

    private void play(Path rules) {
        var builder = Earshot.builder()
                .scripts(rules)
                .expose("speaker", new Speaker())
                .onFailure(failure -> report(failure.toString()));
        try (Game game = builder.build()) {
            game.bus().receive(this, Sender.ANY, SCORE_UPDATED, total -> {
                SwingUtilities.invokeLater(() -> score.setText("Caught: " + total));
            });
            Player player = game.addPlayer("You");
            keyboard = key -> game.inbox().offer(player, Player.KEY, key);
            game.start();

            long last = System.nanoTime();
            while (!stopped && !game.ended()) {
                LockSupport.parkNanos(5_000_000);
                long now = System.nanoTime();
                if (game.advance(Math.min((now - last) / 1e9, 0.1)) > 0) {
                    sprites = game.entities().with("Look").stream()
                            .map(Catcher::sprite)
                            .toList();
                    repaint();
                }
                last = now;
            }
        } catch (LoadException e) {
            report(e.getMessage());
        }
    }

    private static Sprite sprite(Entity entity) {
        return new Sprite(
                entity.get("Position", ScriptObject.class).as(Position.class),
                entity.get("Look", ScriptObject.class).as(Look.class));
    }

    private void report(String text) {
        SwingUtilities.invokeLater(() -> errors.append(text + "\n"));
    }

    @Override
    protected void paintComponent(Graphics g) {
        super.paintComponent(g);
        for (Sprite sprite : sprites) {
            if (!sprite.look().visible()) {
                continue;
            }
            int size = (int) sprite.look().size();
            int left = (int) sprite.at().x() - size / 2;
            int top = (int) sprite.at().y() - size / 2;
            g.setColor(Color.decode(sprite.look().color()));
            if (sprite.look().shape().equals("box")) {
                g.fillRect(left, top, size, size);
            } else {
                g.fillOval(left, top, size, size);
            }
        }
    }

    public static void main(String[] args) {
        SwingUtilities.invokeLater(() -> {
            var catcher = new Catcher(Path.of(args.length > 0 ? args[0] : "samples/swing/rules"));
            var window = new JFrame("Catcher");
            window.setDefaultCloseOperation(JFrame.DISPOSE_ON_CLOSE);
            window.addWindowListener(new WindowAdapter() {
                @Override
                public void windowClosed(WindowEvent event) {
                    catcher.stop();
                }
            });
            window.add(catcher);
            window.pack();
            window.setResizable(false);
            window.setVisible(true);
            catcher.start();
        });
    }
}
