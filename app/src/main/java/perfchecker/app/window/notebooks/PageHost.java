package perfchecker.app.window.notebooks;

import java.util.function.Consumer;
import perfchecker.app.window.ui.Ui;

/// All that `page.js` can ask of Java. A notebook's output can call it too, so it names no address and reads nothing.
/// It is public only because WebView calls it by reflection.
public final class PageHost {
    private final SocketBridge sockets;
    private final Consumer<String> browser;

    PageHost(SocketBridge sockets, Consumer<String> browser) {
        this.sockets = sockets;
        this.browser = browser;
    }

    public int openSocket() {
        return sockets.open();
    }

    public void send(int socket, String base64) {
        sockets.send(socket, base64);
    }

    public void closeSocket(int socket) {
        sockets.close(socket);
    }

    public void copy(String text) {
        Ui.copy(text);
    }

    public void openInBrowser(String address) {
        browser.accept(address);
    }
}
