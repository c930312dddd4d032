package perfchecker.app.window.advisor;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javafx.application.Platform;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import perfchecker.app.window.ui.Background;
import perfchecker.app.window.workspace.Workspace;
import perfchecker.core.UserError;
import perfchecker.core.advisor.AdvisorConfig;
import perfchecker.core.advisor.Connection;
import perfchecker.core.advisor.ModelChooser;
import perfchecker.core.investigation.ExperimentChooser;

/// The connection that the chat uses, and the ending of all connections of one window.
final class LinkViewModel {
    final ObjectProperty<Optional<Link>> active = new SimpleObjectProperty<>(Optional.empty());
    final ObservableValue<String> status =
            active.map(link -> link.map(LinkViewModel::describe).orElse("Not connected"));
    /// Why nothing may be sent or started; empty unless processes could not be ended.
    final StringProperty blockage = new SimpleStringProperty("");

    private final Background background;
    private final Set<Connection> stuck = new HashSet<>();
    private volatile Optional<Link> usable = Optional.empty();

    /// A connection, and how to ask through it.
    record Link(AdvisorConfig config, Connection connection) {}

    LinkViewModel(Workspace workspace) {
        background = workspace.services.background();
        Runnable publish =
                () -> usable = active.get().filter(_ -> blockage.get().isEmpty());
        active.subscribe(publish);
        blockage.subscribe(publish);
    }

    private static String describe(Link link) {
        AdvisorConfig config = link.config;
        boolean remote =
                !config.protocol().startsProgram() && !config.endpoint().isLocal();
        String name = config.protocol().isModel() ? config.model() + " at " : "";
        return (remote ? "Remote: " : "Using ") + name + config.destination();
    }

    /// The link as it is now. Any thread may ask.
    Link require() {
        return usable.orElseThrow(
                () -> new UserError("No advisor is connected. Connect one under Connection, then try again."));
    }

    /// Asks through the link as it is now, if there is one. Any thread may ask.
    Optional<ExperimentChooser> chooser() {
        return usable.map(link -> new ModelChooser(link.config, (prompt, job) -> {
            try {
                return link.connection.ask(prompt, job);
            } finally {
                Platform.runLater(this::check);
            }
        }));
    }

    boolean uses(Connection connection) {
        return active.get().filter(link -> link.connection.equals(connection)).isPresent();
    }

    void adopt(Link link) {
        if (!uses(link.connection)) {
            disconnect();
        }
        active.set(Optional.of(link));
    }

    void disconnect() {
        active.get().map(Link::connection).ifPresent(this::release);
    }

    /// After a request: lets go of a server that has ended, or that would not.
    void check() {
        active.get()
                .map(Link::connection)
                .filter(connection -> !connection.isReady())
                .ifPresent(this::release);
    }

    void retryDisconnect() {
        List.copyOf(stuck).forEach(this::release);
    }

    void release(Connection connection) {
        if (uses(connection)) {
            active.set(Optional.empty());
        }
        Runnable gone = () -> {
            stuck.remove(connection);
            if (stuck.isEmpty()) {
                blockage.set("");
            }
        };
        background.perform(connection::close, gone, problem -> {
            stuck.add(connection);
            blockage.set(problem);
        });
    }
}
