// Joins a room from Java. With a server running: java -cp 'lib/*' samples/client/JoinARoom.java http://127.0.0.1:8080/
import dev.earshot.client.Client;
import dev.earshot.client.MirrorListener;
import dev.earshot.message.Message;
import java.io.IOException;
import java.net.URI;

public class JoinARoom {
    public static void main(String[] args) throws IOException {
        String address = args[0];
        Client.Builder room = Client.to(URI.create(address)).name("Ann").listener(new MirrorListener() {
            @Override
            public void heard(Object sender, Message signal) {
                System.out.println(sender + " sends " + signal);
            }
        });
        try (Client client = room.join()) {
            client.send("key", "Enter", true);
            client.echo().join(); // the game has run a frame with that key
            String name = client.view(mirror -> mirror.me().orElseThrow().name());
            System.out.println(name + " is playing");
        }
    }
}
