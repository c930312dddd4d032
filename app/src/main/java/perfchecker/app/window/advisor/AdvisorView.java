package perfchecker.app.window.advisor;

import static java.util.Objects.requireNonNull;

import atlantafx.base.theme.Styles;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.layout.BorderPane;
import org.kordamp.ikonli.feather.Feather;
import perfchecker.app.window.review.ReviewView;
import perfchecker.app.window.ui.Banner;
import perfchecker.app.window.ui.Overlay;
import perfchecker.app.window.ui.Space;
import perfchecker.app.window.ui.Ui;
import perfchecker.app.window.workspace.Workspace;
import perfchecker.core.investigation.ExperimentChooser;

/// The Advisor screen: the chat, the review of what an agent changed, and the connection.
public final class AdvisorView extends BorderPane {
    private final TabPane tabs = new TabPane();
    private final Tab chatTab = tab("Chat", "chat-tab");
    private final Tab reviewTab = tab("Implementation", "review-tab");
    private final Tab connectionTab = tab("Connection", "connection-tab");

    private final LinkViewModel link;

    public AdvisorView(Workspace workspace, Overlay overlay) {
        link = new LinkViewModel(workspace);
        var setup = new ConnectionViewModel(workspace, link, () -> show(chatTab));
        var chat = new ChatViewModel(workspace, link);
        var review = new ReviewView(workspace, overlay);
        review.keepCheckoutWhile(link.blockage.isNotEmpty());
        Runnable implement = () -> chat.requestImplementation(agent -> {
            show(reviewTab);
            review.prepare(agent);
        });
        chatTab.setContent(new ChatView(chat, overlay, () -> show(connectionTab), implement));
        Ui.fillWhenShown(reviewTab, () -> review);
        Ui.fillWhenShown(connectionTab, () -> new ConnectionView(setup));
        tabs.getTabs().addAll(chatTab, reviewTab, connectionTab);
        tabs.setTabClosingPolicy(TabPane.TabClosingPolicy.UNAVAILABLE);

        connectionTab.setOnSelectionChanged(_ -> {
            if (!connectionTab.isSelected()) {
                setup.leave();
            }
        });
        workspace.place.subscribe(setup::leave);
        workspace.whenClosed(setup::leave);
        workspace.whenClosed(chat::close);

        setTop(header(link));
        setCenter(tabs);
        getStyleClass().add("advisor");
        getStylesheets()
                .add(requireNonNull(AdvisorView.class.getResource("advisor.css"))
                        .toExternalForm());
    }

    /// Lets the connected provider choose experiments; empty if none is connected. Any thread may ask.
    public Optional<ExperimentChooser> connectedChooser() {
        return link.chooser();
    }

    private static Node header(LinkViewModel link) {
        Label status = Ui.chip(Feather.LINK, "");
        status.setId("advisor-status");
        status.textProperty().bind(link.status);
        Button disconnect = Ui.button("Disconnect", Feather.X, link::disconnect, Styles.SMALL);
        Node title = Ui.row(
                Space.M,
                Ui.rigid(Ui.label("Advisor", "display")),
                Ui.spacer(),
                status,
                Ui.shownWhen(link.active.map(Optional::isPresent), disconnect));
        Node blocked =
                Banner.forProblem(link.blockage, Ui.button("Retry disconnect", link::retryDisconnect, Styles.SMALL));
        return Ui.styled(Ui.column(Space.M, title, blocked), "advisor-header");
    }

    private static Tab tab(String title, String id) {
        var tab = new Tab(title);
        tab.setId(id);
        return tab;
    }

    private void show(Tab tab) {
        tabs.getSelectionModel().select(tab);
    }
}
