package perfchecker.app.window.advisor;

import java.nio.file.Path;
import java.util.Optional;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import perfchecker.app.window.ui.Background;
import perfchecker.app.window.ui.Wording;
import perfchecker.app.window.workspace.Workspace;
import perfchecker.core.Cancellation;
import perfchecker.core.Job;
import perfchecker.core.UserError;
import perfchecker.core.advisor.AdvisorConfig;
import perfchecker.core.advisor.AdvisorFile;
import perfchecker.core.advisor.Connection;
import perfchecker.core.advisor.Offer;
import perfchecker.core.json.Json;
import perfchecker.core.settings.SuggestedAdvisor;
import perfchecker.core.settings.VsCodeSettings;
import perfchecker.core.usecase.Advisor;
import tools.jackson.databind.JsonNode;

/// Discovers what a provider offers, connects it for this window, and saves it when asked to.
final class ConnectionViewModel {
    final ConnectionForm form = new ConnectionForm();
    final ObjectProperty<Optional<Offer>> offer = new SimpleObjectProperty<>(Optional.empty());
    final BooleanProperty busy = new SimpleBooleanProperty();
    final StringProperty problem = new SimpleStringProperty("");
    final StringProperty notice = new SimpleStringProperty("");
    final StringProperty suggestion = new SimpleStringProperty("");
    final ObjectProperty<Optional<AdvisorConfig>> saved = new SimpleObjectProperty<>(Optional.empty());
    final LinkViewModel link;

    private final Workspace workspace;
    private final Advisor advisor;
    private final Background background;
    private final Runnable onConnected;
    private JsonNode suggested = Json.object();
    private Cancellation cancellation = new Cancellation();
    /// Made to look at a provider, and not yet connected.
    private Optional<Connection> trial = Optional.empty();

    ConnectionViewModel(Workspace workspace, LinkViewModel link, Runnable onConnected) {
        this.workspace = workspace;
        this.link = link;
        this.onConnected = onConnected;
        advisor = workspace.useCases().advisor();
        background = workspace.services.background();
        form.protocol.subscribe(() -> {
            leave();
            offer.set(Optional.empty());
            report("");
        });
        background.run(advisor::saved, config -> config.ifPresent(this::startWith), problem::set);
        Path root = workspace.root();
        background.run(() -> SuggestedAdvisor.of(root), this::suggest, problem::set);
    }

    /// A saved address is ready for use, since nothing goes to it before a message does. A program waits for Connect.
    private void startWith(AdvisorConfig config) {
        saved.set(Optional.of(config));
        fill(config.document());
        if (!config.protocol().startsProgram()) {
            link.adopt(new LinkViewModel.Link(config, advisor.connect(config, workspace.root())));
        }
    }

    private void suggest(JsonNode keys) {
        suggested = keys;
        suggestion.set(keys.isEmpty() ? "" : "This package's " + VsCodeSettings.FILE + " suggests a provider.");
    }

    void adoptSuggestion() {
        suggestion.set("");
        fill(suggested);
        notice.set("These values come from the package. Read them before you connect.");
    }

    void openFile(Path file) {
        background.run(() -> AdvisorFile.read(file), config -> fill(config.document()), problem::set);
    }

    void restoreSaved() {
        saved.get().ifPresent(config -> fill(config.document()));
    }

    private void fill(JsonNode document) {
        attempt(() -> form.fill(document));
    }

    void discover() {
        inspect((_, _, found) -> notice.set(summary(found)));
    }

    private static String summary(Offer found) {
        String name = found.serverName().isEmpty() ? "The server" : found.serverName();
        if (!found.tools().isEmpty()) {
            return name + " offers " + Wording.count(found.tools().size(), "tool") + ". None was called.";
        }
        return found.models().isEmpty()
                ? name + " answers, and lists nothing to choose from."
                : name + " offers " + Wording.count(found.models().size(), "model") + ". None was asked.";
    }

    void connect() {
        inspect((config, connection, found) -> {
            if (config.protocol().isMcp() && config.adviceTool().name().isEmpty()) {
                throw new UserError("Choose the advice tool from the list below, then connect again.");
            }
            found.requireServes(config);
            trial = trial.filter(other -> !other.equals(connection));
            link.adopt(new LinkViewModel.Link(config, connection));
            onConnected.run();
        });
    }

    private interface Outcome {
        void accept(AdvisorConfig config, Connection connection, Offer found);
    }

    private void inspect(Outcome then) {
        attempt(() -> {
            AdvisorConfig config = form.toConfig();
            Connection connection = connectionFor(config);
            var own = new Cancellation();
            cancellation = own;
            busy.set(true);
            background.run(
                    () -> connection.discover(new Job(own, _ -> {}, _ -> {}, _ -> false)),
                    found -> {
                        busy.set(false);
                        if (!own.isRequested()) {
                            offer.set(Optional.of(found));
                            attempt(() -> then.accept(config, connection, found));
                        }
                    },
                    this::fail);
        });
    }

    private void fail(String message) {
        busy.set(false);
        offer.set(Optional.empty());
        problem.set(message);
        endTrial();
        link.check();
    }

    private Connection connectionFor(AdvisorConfig config) {
        return link.active
                .get()
                .map(LinkViewModel.Link::connection)
                .filter(connection -> connection.serves(config))
                .or(() -> trial.filter(connection -> connection.serves(config)))
                .orElseGet(() -> {
                    endTrial();
                    trial = Optional.of(advisor.connect(config, workspace.root()));
                    return trial.orElseThrow();
                });
    }

    /// Gives up a discovery, and ends a server that was started only to be looked at.
    void leave() {
        cancellation.request();
        endTrial();
    }

    private void endTrial() {
        trial.ifPresent(link::release);
        trial = Optional.empty();
    }

    void save() {
        attempt(() -> {
            AdvisorConfig config = form.toConfig();
            background.perform(() -> advisor.save(config), () -> remember(Optional.of(config)), problem::set);
        });
    }

    void forget() {
        background.perform(advisor::forget, () -> remember(Optional.empty()), problem::set);
    }

    private void remember(Optional<AdvisorConfig> config) {
        saved.set(config);
        report(
                config.isPresent()
                        ? "Saved as your provider, for all packages and the command line."
                        : "No provider is saved now.");
    }

    private void report(String news) {
        problem.set("");
        notice.set(news);
    }

    private void attempt(Runnable action) {
        report("");
        try {
            action.run();
        } catch (UserError e) {
            problem.set(e.getMessage());
        }
    }
}
