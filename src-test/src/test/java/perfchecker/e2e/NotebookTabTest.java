package perfchecker.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import perfchecker.core.usecase.Notebooks;
import perfchecker.window.WindowDriver;

/// The real tab, WebView and WebSocket bridge, before a server that stands for Pluto.
class NotebookTabTest {
    private static final String SECRET = "5ec2e7".repeat(10);
    private static final String PAGE = """
            <!doctype html><html><head><style>
            @media (prefers-color-scheme: light) { body { color: rgb(1, 2, 3) } }
            @media (prefers-color-scheme: dark) { body { color: rgb(4, 5, 6) } }
            </style></head><body>
            <p id="echoes"></p><p id="refused"></p>
            <a id="outside" href="ELSEWHERE/docs">Docs</a> <a id="export" href="notebookexport?id=1">Export</a>
            <a id="inside" href="edit?id=2" target="_blank">Another</a>
            <script>
            localStorage.setItem("as", "Pluto does")
            const note = (id, text) => document.getElementById(id).append(text + ";")
            const sent = [300000, 1, 70000, 256].map(size => Uint8Array.from({ length: size }, (_, i) => i * 7 + size))
            const socket = new WebSocket("ws://" + location.host)
            socket.onopen = () => sent.forEach(bytes => socket.send(bytes))
            socket.onmessage = async (event) => {
                const wanted = sent.shift()
                const got = new Uint8Array(await event.data.arrayBuffer())
                note("echoes", got.length + (got.every((byte, i) => byte === wanted[i]) ? "" : " damaged"))
            }
            try { new WebSocket("ELSEWHERE/".replace("http", "ws")) } catch { note("refused", "socket") }
            fetch("ELSEWHERE/data", { mode: "no-cors" }).catch(() => note("refused", "fetch"))
            </script>
            <img src="ELSEWHERE/pixel" onerror="note('refused', 'image')">
            </body></html>""";

    private final List<URI> browsed = new CopyOnWriteArrayList<>();
    private final List<Consumer<String>> crashReporters = new CopyOnWriteArrayList<>();
    private final AtomicInteger stops = new AtomicInteger();

    @TempDir
    Path folder;

    @Test
    void thePageTalksToItsServerAloneAndTheSessionCanBeControlled() throws Exception {
        var sample = new SamplePackage(folder.resolve("Sample")).source("");
        sample.commit("Start");
        var bench = new SessionBench(folder.resolve("settings")).trusting(sample.root);

        try (var elsewhere = new EchoServer("");
                var server = new EchoServer(
                        PAGE.replace("ELSEWHERE/", elsewhere.address().toString()));
                WindowDriver window = bench.open(sample.root, servedBy(server, bench.notebooks))) {
            var page = new NotebookPage(window);
            window.click("#go-notebooks");
            window.click("New notebook…");
            window.click("Create");

            page.awaitText("#echoes", "300000;1;70000;256;");
            List.of("socket", "fetch", "image").forEach(way -> page.awaitText("#refused", way));
            page.await("getComputedStyle(document.body).color", "rgb(");
            assertThat(page.run("getComputedStyle(document.body).color")).isIn("rgb(1, 2, 3)", "rgb(4, 5, 6)");
            assertThat(page.run("location.href + document.documentElement.outerHTML"))
                    .doesNotContain(SECRET);
            assertThat(server.requests).allMatch(request -> request.contains("secret=" + SECRET));

            followLinks(window, page, server, elsewhere);
            assertThat(elsewhere.requests).isEmpty();
            controlTheSession(window, page);
        }
    }

    private void followLinks(WindowDriver window, NotebookPage page, EchoServer server, EchoServer elsewhere)
            throws IOException, InterruptedException {
        page.click("#outside");
        window.await(
                "the outside link", () -> browsed.contains(elsewhere.address().resolve("docs")));

        page.click("#export");
        window.await("the export", () -> browsed.size() == 2);
        assertThat(browsed.getLast().toString()).doesNotContain(SECRET);
        try (HttpClient browser =
                HttpClient.newBuilder().proxy(HttpClient.Builder.NO_PROXY).build()) {
            HttpRequest ticket = HttpRequest.newBuilder(browsed.getLast()).build();
            assertThat(browser.send(ticket, HttpResponse.BodyHandlers.discarding())
                            .headers()
                            .firstValue("Location"))
                    .contains(server.address() + "notebookexport?id=1&secret=" + SECRET);
            assertThat(browser.send(ticket, HttpResponse.BodyHandlers.discarding())
                            .statusCode())
                    .isEqualTo(403);
        }

        page.run(
                "document.querySelector('#inside').dispatchEvent(new MouseEvent('click', {ctrlKey: true, bubbles: true, cancelable: true}))");
        window.await("the modifier-click", () -> browsed.size() == 3);

        page.click("#inside");
        page.await("location.search", "id=2");
        page.awaitText("#echoes", "256;");
        assertThat(browsed).hasSize(3);
    }

    private void controlTheSession(WindowDriver window, NotebookPage page) {
        crashReporters.getLast().accept("Pluto has crashed.\nThe last line of the log");
        window.awaitText("The last line of the log");
        window.click("Try again");
        page.awaitText("#echoes", "256;");

        window.click("Restart session");
        window.await("a third session", () -> crashReporters.size() == 3);
        page.awaitText("#echoes", "256;");
        assertThat(stops).hasValue(2);

        window.click("Recent");
        window.click("Shut down…");
        window.awaitText("Shut down performance.jl?");
        assertThat(stops).hasValue(2);
        window.click("Shut down");
        window.await(
                "the tab to close",
                () -> window.robot.lookup("performance.jl").tryQuery().isEmpty());
        assertThat(stops).hasValue(3);
    }

    /// The real use case, except for starting Pluto and the browser.
    private Notebooks servedBy(EchoServer server, Notebooks real) {
        InvocationHandler handler = (_, method, arguments) -> switch (method.getName()) {
            case "open" -> start(server, (Path) arguments[1], arguments[4]);
            case "browse" -> browsed.add((URI) arguments[0]);
            default -> method.invoke(real, arguments);
        };
        return (Notebooks)
                Proxy.newProxyInstance(getClass().getClassLoader(), new Class<?>[] {Notebooks.class}, handler);
    }

    @SuppressWarnings("unchecked") // A proxy's arguments have no types.
    private Notebooks.Session start(EchoServer server, Path file, Object onCrash) {
        crashReporters.add((Consumer<String>) onCrash);
        return new EchoSession(server.address(), SECRET, "edit?id=1", file, stops);
    }

    private record EchoSession(URI address, String secret, String page, Path file, AtomicInteger stops)
            implements Notebooks.Session {
        @Override
        public void stop() {
            stops.incrementAndGet();
        }
    }
}
