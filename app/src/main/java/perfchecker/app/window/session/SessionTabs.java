package perfchecker.app.window.session;

import static java.util.Objects.requireNonNull;

import javafx.scene.control.TabPane;
import javafx.scene.layout.BorderPane;

/// The frame of a screen whose tabs hold running Julia processes.
public final class SessionTabs {
    private SessionTabs() {}

    public static void dress(BorderPane screen, TabPane tabs) {
        screen.getStylesheets()
                .add(requireNonNull(SessionTabs.class.getResource("sessions.css"))
                        .toExternalForm());
        tabs.setMinSize(0, 0);
        screen.setCenter(tabs);
    }
}
