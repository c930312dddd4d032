package perfchecker.app.window.notebooks;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.Inet4Address;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import perfchecker.core.UserError;
import perfchecker.core.usecase.Notebooks;

/// Stands between a WebView and one Pluto server. A WebView can neither run a script before a page's own nor add a
/// header, so this puts `page.js` and a policy against other hosts into every page. The server's secret stays here;
/// the page has a random path instead.
final class PageProxy implements AutoCloseable {
    private static final String POLICY =
            "default-src 'self' data: blob: 'unsafe-inline' 'unsafe-eval'; form-action 'self'";
    private static final List<String> PASSED_ON =
            List.of("Content-Type", "Content-Disposition", "Cache-Control", "Location");
    private static final Pattern HEAD = Pattern.compile("<head(\\s[^>]*)?>", Pattern.CASE_INSENSITIVE);

    private final Notebooks.Session session;
    private final String script = "<script>" + script() + "</script>";
    private final String prefix = "/" + UUID.randomUUID() + "/";
    private final Map<String, String> tickets = new ConcurrentHashMap<>();
    private final ExecutorService threads = Executors.newVirtualThreadPerTaskExecutor();
    private final HttpClient client = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .proxy(HttpClient.Builder.NO_PROXY)
            .build();
    private final HttpServer server;

    PageProxy(Notebooks.Session session) {
        this.session = session;
        try {
            server = HttpServer.create(new InetSocketAddress(Inet4Address.ofLiteral("127.0.0.1"), 0), 0);
        } catch (IOException e) {
            throw new UserError("Cannot listen on 127.0.0.1: " + e.getMessage(), e);
        }
        server.createContext("/", this::answer);
        server.setExecutor(threads);
        server.start();
    }

    private static String script() {
        try (InputStream in = requireNonNull(PageProxy.class.getResourceAsStream("page.js"))) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    String notebookPage() {
        return origin() + prefix + session.page();
    }

    boolean serves(String address) {
        return address.startsWith(origin() + prefix);
    }

    /// Where a browser finds an address. One of the server's becomes a ticket that works once, because other users
    /// can read the command line that starts the browser.
    URI forBrowser(String address) {
        if (!serves(address)) {
            // A page may hold characters that a URI may not.
            return URI.create(Pattern.compile("[ |^`{}\\\\\"<>]|%(?!\\p{XDigit}{2})")
                    .matcher(address)
                    .replaceAll(found -> "%%%02X".formatted((int) found.group().charAt(0))));
        }
        String page = address.substring((origin() + prefix).length()).split("#", 2)[0];
        String ticket = "/" + UUID.randomUUID();
        tickets.put(ticket, session.address() + page + (page.contains("?") ? "&" : "?") + "secret=" + session.secret());
        return URI.create(origin() + ticket);
    }

    /// Sockets to the same server.
    SocketBridge sockets(SocketBridge.Listener listener) {
        return new SocketBridge(
                client,
                URI.create("ws://" + session.address().getAuthority() + "/?secret=" + session.secret()),
                listener);
    }

    private String origin() {
        return "http://127.0.0.1:" + server.getAddress().getPort();
    }

    private void answer(HttpExchange exchange) throws IOException {
        try (exchange) {
            String target = exchange.getRequestURI().toString();
            String destination = tickets.remove(target);
            if (destination != null) {
                exchange.getResponseHeaders().set("Location", destination);
                exchange.sendResponseHeaders(302, -1);
            } else if (target.startsWith(prefix)) {
                forward(exchange, target.substring(prefix.length()));
            } else {
                exchange.sendResponseHeaders(403, -1);
            }
        } catch (InterruptedException _) {
            // The proxy is closing.
        }
    }

    private void forward(HttpExchange exchange, String page) throws IOException, InterruptedException {
        HttpRequest request = HttpRequest.newBuilder(URI.create(session.address() + page))
                .method(
                        exchange.getRequestMethod(),
                        HttpRequest.BodyPublishers.ofByteArray(
                                exchange.getRequestBody().readAllBytes()))
                .header("Cookie", "secret=" + session.secret())
                .build();
        HttpResponse<byte[]> response = client.send(request, HttpResponse.BodyHandlers.ofByteArray());
        Headers headers = exchange.getResponseHeaders();
        PASSED_ON.forEach(name -> response.headers().firstValue(name).ifPresent(value -> headers.set(name, value)));
        headers.set("Content-Security-Policy", POLICY);
        headers.set("Referrer-Policy", "same-origin");
        headers.set("X-DNS-Prefetch-Control", "off");
        boolean isPage = String.valueOf(headers.getFirst("Content-Type")).startsWith("text/html")
                && !headers.containsKey("Content-Disposition");
        byte[] body = isPage ? withScript(new String(response.body(), UTF_8)).getBytes(UTF_8) : response.body();
        exchange.sendResponseHeaders(response.statusCode(), body.length == 0 ? -1 : body.length);
        exchange.getResponseBody().write(body);
    }

    private String withScript(String html) {
        return HEAD.matcher(html).replaceFirst("$0" + Matcher.quoteReplacement(script));
    }

    @Override
    public void close() {
        server.stop(0);
        client.shutdownNow();
        threads.shutdownNow();
    }
}
