package perfchecker.app.window;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.net.StandardProtocolFamily;
import java.net.UnixDomainSocketAddress;
import java.nio.channels.Channels;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import perfchecker.app.window.workspace.Place;
import perfchecker.core.AtomicFiles;
import perfchecker.core.UserError;
import perfchecker.core.settings.UserFolders;

/// Lets a second start hand its folder to the windows that are open already. The socket lies in a folder that
/// only its user can enter, and a file in the cache names it, since a socket's path must be short.
final class RunningApp {
    private static final Duration PATIENCE = Duration.ofSeconds(3);
    private static final int ACCEPTED = 1;

    private final Path addressFile;

    /// What to show.
    ///
    /// @param folder null for the welcome screen
    /// @param place null for the folder's usual screen
    record Request(@Nullable Path folder, @Nullable Place place) {}

    /// Each display has its own app, so that a window never opens on another screen.
    RunningApp(UserFolders folders, String display) {
        addressFile = folders.cache().resolve("window-" + Integer.toHexString(display.hashCode()) + ".address");
    }

    /// False when no app answers: there is none, or it was killed, or it hangs.
    boolean handOver(Request request) {
        try {
            Path socket = Path.of(Files.readString(addressFile));
            return Files.exists(socket)
                    && CompletableFuture.supplyAsync(() -> send(socket, request), Thread::startVirtualThread)
                            .completeOnTimeout(false, PATIENCE.toMillis(), TimeUnit.MILLISECONDS)
                            .join();
        } catch (IOException | InvalidPathException _) {
            return false;
        }
    }

    private static boolean send(Path socket, Request request) {
        try (SocketChannel app = SocketChannel.open(UnixDomainSocketAddress.of(socket))) {
            var out = new DataOutputStream(Channels.newOutputStream(app));
            out.writeUTF(Objects.toString(request.folder(), ""));
            out.writeUTF(Objects.toString(request.place(), ""));
            return Channels.newInputStream(app).read() == ACCEPTED;
        } catch (IOException _) {
            return false;
        }
    }

    /// Serves later starts until the calling thread is interrupted. Where that cannot be done, each of them
    /// opens windows of its own.
    void serve(Consumer<Request> onRequest) {
        try (ServerSocketChannel server = ServerSocketChannel.open(StandardProtocolFamily.UNIX)) {
            Path folder = Files.createTempDirectory("perfchecker-");
            Path socket = folder.resolve("socket");
            folder.toFile().deleteOnExit();
            socket.toFile().deleteOnExit();
            server.bind(UnixDomainSocketAddress.of(socket));
            AtomicFiles.writeString(addressFile, socket.toString());
            while (server.isOpen()) {
                answer(server.accept(), onRequest);
            }
        } catch (IOException | UserError _) {
            // The interrupt closed the socket, or there is no room for it.
        }
    }

    private static void answer(SocketChannel caller, Consumer<Request> onRequest) {
        try (caller) {
            var in = new DataInputStream(Channels.newInputStream(caller));
            String folder = in.readUTF();
            String place = in.readUTF();
            // A caller that gave up waiting has its own window, and makes this write fail.
            Channels.newOutputStream(caller).write(ACCEPTED);
            onRequest.accept(new Request(
                    folder.isEmpty() ? null : Path.of(folder), place.isEmpty() ? null : Place.valueOf(place)));
        } catch (IOException | IllegalArgumentException _) {
            // The caller went away, or is another version of this program.
        }
    }
}
