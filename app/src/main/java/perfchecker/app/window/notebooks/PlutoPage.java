package perfchecker.app.window.notebooks;

import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.beans.value.ObservableValue;
import javafx.scene.layout.StackPane;
import javafx.scene.web.WebEngine;
import javafx.scene.web.WebView;
import javafx.util.Subscription;
import netscape.javascript.JSObject;
import org.jspecify.annotations.Nullable;
import perfchecker.app.window.ui.Overlay;
import perfchecker.app.window.ui.Ui;
import perfchecker.core.settings.UserFolders;

/// Pluto's editor in a WebView.
@SuppressWarnings("removal") // JSObject is leaving the JDK for JavaFX, which ships it too.
final class PlutoPage extends StackPane {
    /// The alert with which `page.js` asks for its host. It is the one call into Java that needs no bridge.
    private static final String GREETING = "perfchecker:connect";

    private final WebView view = new WebView();
    private final WebEngine engine = view.getEngine();
    private final PageProxy proxy;
    private final SocketBridge sockets;
    private final PageDialogs dialogs;
    private final ObservableValue<Boolean> dark;
    private final Subscription theming;

    /// WebView refers to it only weakly.
    private final PageHost host;

    private @Nullable JSObject script;

    PlutoPage(
            PageProxy proxy,
            ObservableValue<Boolean> dark,
            Overlay overlay,
            Consumer<String> browser,
            Consumer<String> notices) {
        this.proxy = proxy;
        this.dark = dark;
        sockets = proxy.sockets((socket, event, data) -> Platform.runLater(() -> tell("hear", socket, event, data)));
        host = new PageHost(sockets, browser);
        dialogs = new PageDialogs(overlay);
        theming = dark.subscribe((_, isDark) -> tell("setDark", isDark));

        engine.setUserDataDirectory(
                UserFolders.current().cache().resolve("webview").toFile());
        engine.setOnAlert(alert -> {
            if (GREETING.equals(alert.getData())) {
                connect();
            } else {
                notices.accept(alert.getData());
            }
        });
        engine.setConfirmHandler(dialogs::confirm);
        engine.setPromptHandler(dialogs::prompt);
        engine.setCreatePopupHandler(_ -> null);
        engine.locationProperty().subscribe((before, address) -> {
            if (!proxy.serves(address) && !address.isEmpty()) {
                notices.accept("The page tried to leave the notebook, and was brought back.");
                Platform.runLater(() -> engine.load(proxy.serves(before) ? before : proxy.notebookPage()));
            }
        });
        view.setContextMenuEnabled(false);
        view.setAccessibleText("Pluto's editor");
        getChildren().add(Ui.styled(view, "own-shortcuts"));
        setMinSize(0, 0);
        engine.load(proxy.notebookPage());
    }

    private void connect() {
        if (proxy.serves(engine.getLocation())) {
            sockets.closeAll();
            script = (JSObject) engine.executeScript("perfchecker");
            tell("connect", host, dark.getValue());
        }
    }

    private void tell(String function, Object... arguments) {
        if (script != null) {
            script.call(function, arguments);
        }
    }

    /// Pluto saves a cell when it is run, and not before.
    boolean hasUnsavedEdits() {
        return Boolean.TRUE.equals(engine.executeScript("document.querySelector('pluto-cell.code_differs') !== null"));
    }

    @Override
    public void requestFocus() {
        view.requestFocus();
    }

    void dispose() {
        script = null;
        theming.unsubscribe();
        dialogs.dismiss();
        sockets.closeAll();
        engine.load(null);
    }
}
