package perfchecker.e2e;

import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.net.Inet4Address;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/// Stands for a Pluto server: it gives one page, and sends each WebSocket message back in two fragments.
final class EchoServer implements AutoCloseable {
    private static final String HANDSHAKE_SALT = "258EAFA5-E914-47DA-95CA-C5AB0DC85B11";
    private static final int FINAL = 0x80;
    private static final int BINARY = 2;

    /// The head of each request.
    final List<String> requests = new CopyOnWriteArrayList<>();

    private final ServerSocket listener = new ServerSocket(0, 0, Inet4Address.ofLiteral("127.0.0.1"));
    private final String page;

    EchoServer(String page) throws IOException {
        this.page = page;
        Thread.ofVirtual().start(this::accept);
    }

    URI address() {
        return URI.create("http://127.0.0.1:" + listener.getLocalPort() + "/");
    }

    private void accept() {
        try {
            while (true) {
                Socket client = listener.accept();
                Thread.ofVirtual().start(() -> serve(client));
            }
        } catch (IOException _) {
            // The test is over.
        }
    }

    private void serve(Socket client) {
        try (client) {
            var in = new DataInputStream(new BufferedInputStream(client.getInputStream()));
            var out = new DataOutputStream(client.getOutputStream());
            var head = new StringBuilder();
            while (head.indexOf("\r\n\r\n") < 0) {
                head.append((char) in.readUnsignedByte());
            }
            requests.add(head.toString());
            Matcher key = Pattern.compile("(?i)Sec-WebSocket-Key: (\\S+)").matcher(head);
            if (key.find()) {
                out.writeBytes(handshake(key.group(1)));
                echo(in, out);
            } else {
                out.writeBytes("HTTP/1.1 200 OK\r\nContent-Type: text/html\r\nConnection: close\r\n\r\n" + page);
            }
        } catch (IOException | NoSuchAlgorithmException _) {
            // The page has gone.
        }
    }

    private static String handshake(String key) throws NoSuchAlgorithmException {
        byte[] digest =
                MessageDigest.getInstance("SHA-1").digest((key + HANDSHAKE_SALT).getBytes(StandardCharsets.US_ASCII));
        return "HTTP/1.1 101 Switching Protocols\r\nUpgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Accept: "
                + Base64.getEncoder().encodeToString(digest) + "\r\n\r\n";
    }

    private static void echo(DataInputStream in, DataOutputStream out) throws IOException {
        var message = new ByteArrayOutputStream();
        for (int first = in.readUnsignedByte(); (first & ~FINAL) <= BINARY; first = in.readUnsignedByte()) {
            message.writeBytes(readPayload(in));
            if ((first & FINAL) != 0) {
                byte[] whole = message.toByteArray();
                writeFrame(out, BINARY, Arrays.copyOfRange(whole, 0, whole.length / 2));
                writeFrame(out, FINAL, Arrays.copyOfRange(whole, whole.length / 2, whole.length));
                message.reset();
            }
        }
    }

    private static byte[] readPayload(DataInputStream in) throws IOException {
        int brief = in.readUnsignedByte() & 0x7f;
        int length = switch (brief) {
            case 126 -> in.readUnsignedShort();
            case 127 -> (int) in.readLong();
            default -> brief;
        };
        byte[] mask = in.readNBytes(4);
        byte[] payload = in.readNBytes(length);
        for (int index = 0; index < payload.length; index++) {
            payload[index] ^= mask[index % 4];
        }
        return payload;
    }

    private static void writeFrame(DataOutputStream out, int first, byte[] payload) throws IOException {
        out.write(first);
        if (payload.length < 126) {
            out.write(payload.length);
        } else if (payload.length <= 0xffff) {
            out.write(126);
            out.writeShort(payload.length);
        } else {
            out.write(127);
            out.writeLong(payload.length);
        }
        out.write(payload);
    }

    @Override
    public void close() throws IOException {
        listener.close();
    }
}
