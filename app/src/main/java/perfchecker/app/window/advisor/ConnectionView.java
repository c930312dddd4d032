package perfchecker.app.window.advisor;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextField;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import perfchecker.app.window.ui.Banner;
import perfchecker.app.window.ui.PathField;
import perfchecker.app.window.ui.Pickers;
import perfchecker.app.window.ui.Space;
import perfchecker.app.window.ui.Tone;
import perfchecker.app.window.ui.Ui;
import perfchecker.core.advisor.McpRevision;
import perfchecker.core.advisor.Protocol;

/// The form of a provider, with what it offers.
final class ConnectionView extends BorderPane {
    private final ConnectionViewModel model;
    private final ConnectionForm form;

    ConnectionView(ConnectionViewModel model) {
        this.model = model;
        form = model.form;
        Node suggestion = Banner.whileAny(
                Tone.INFO, model.suggestion, Ui.button("Fill it in", model::adoptSuggestion, Styles.SMALL));
        var offer = new OfferCard(model);
        Node cards = Ui.column(Space.L, provider(), offer, when(Protocol::isMcp, tools()), limits());
        ScrollPane page = Ui.page(suggestion, Ui.disabledWhen(model.busy, cards));
        offer.visibleProperty().subscribe((_, shown) -> {
            if (shown) {
                Scrolling.toTopOf(offer, page);
            }
        });
        setCenter(page);
        setBottom(footer());
    }

    private Node footer() {
        ObservableValue<Boolean> held = model.busy.or(model.link.blockage.isNotEmpty());
        ObservableValue<Boolean> noneSaved = model.saved.map(Optional::isEmpty);
        MenuItem restore = Pickers.item("Fill in the saved provider", model::restoreSaved);
        MenuItem forget = Pickers.item("Forget the saved provider", model::forget);
        restore.disableProperty().bind(noneSaved);
        forget.disableProperty().bind(noneSaved);
        MenuItem open = Pickers.item(
                "Fill in from an advisor file…", () -> Pickers.fileToOpen(this).ifPresent(model::openFile));
        Node buttons = Ui.row(
                Space.S,
                Ui.disabledWhen(model.busy, Ui.button("Save as my provider", Feather.SAVE, model::save)),
                Ui.disabledWhen(model.busy, Pickers.menu("More", Feather.MORE_HORIZONTAL, open, restore, forget)),
                Ui.spacer(),
                Ui.shownWhen(model.busy, Ui.label("Asking…", Styles.TEXT_MUTED)),
                Ui.shownWhen(model.busy, Ui.button("Cancel", Feather.X, model::leave)),
                Ui.disabledWhen(held, Ui.button("Discover", Feather.SEARCH, model::discover)),
                Ui.disabledWhen(held, Ui.button("Connect", Feather.LINK, model::connect, Styles.ACCENT)));
        return Ui.styled(
                Ui.column(Space.S, Banner.forProblem(model.problem), Banner.whileAny(Tone.INFO, model.notice), buttons),
                "advisor-footer");
    }

    private Node provider() {
        List<Protocol> protocols = Stream.of(Protocol.values())
                .filter(one -> one != Protocol.PROVIDER_PACKAGE)
                .toList();
        ComboBox<Protocol> protocol = Pickers.box("Protocol", protocols, Protocol::title);
        protocol.valueProperty().bindBidirectional(form.protocol);
        ComboBox<McpRevision> revision = Pickers.box("MCP revision", List.of(McpRevision.values()), McpRevision::date);
        revision.valueProperty().bindBidirectional(form.revision);
        return Ui.card(
                "Provider",
                Ui.row(
                        Space.L,
                        Ui.field("Protocol", protocol),
                        when(Protocol::isMcp, Ui.field("MCP revision", revision))),
                when(Protocol::startsProgram, program()),
                when(one -> !one.startsProgram(), address()),
                when(
                        Protocol::isModel,
                        Ui.halves(
                                field("Model", "model", "local"),
                                field("Most tokens in a reply", "max_tokens", "2048"))),
                Ui.paragraph("Connect lasts for this window, and leaves your saved provider as it is.", "caption"));
    }

    private Node program() {
        Node server = Ui.column(
                Space.M,
                Ui.field("Arguments, one a line", area("command_arguments", form.commandArguments, "Arguments")),
                Ui.field(
                        "Directory",
                        PathField.forFolder(
                                "directory", "server's directory", form.text("directory"), "An empty folder")),
                Ui.paragraph(
                        "The server starts on Discover or Connect, with your rights and without the workbench's tokens.",
                        "caption"));
        Node codex = Ui.paragraph(
                "Left empty, this is codex on the PATH. It uses your sign-in, and sends what you ask to its own service.",
                "caption");
        return Ui.column(
                Space.M,
                Ui.field("Program", PathField.forFile("command", "program", form.text("command"), "An absolute path")),
                when(Protocol.MCP_STDIO::equals, server),
                when(Protocol.CODEX::equals, codex));
    }

    private Node address() {
        TextField endpoint = Ui.textField("endpoint", form.text("endpoint"), "");
        endpoint.promptTextProperty().bind(form.protocol.map(ConnectionForm::usualEndpoint));
        return Ui.column(
                Space.M,
                Ui.halves(
                        Ui.field("Endpoint", endpoint),
                        field("Environment variable that holds the key", "api_key_env", "No key")),
                Ui.checkBox("Allow a provider on another computer, over HTTPS", form.allowRemote));
    }

    private Node tools() {
        VBox advice = Ui.card(
                "Advice tool",
                field("Name", "mcp_tool", "Discover lists the tools"),
                field("Argument for the prompt", "mcp_prompt_argument", "prompt"),
                field("Other arguments, as JSON", "mcp_arguments", "{}"),
                Ui.checkBox("It explains findings as JSON cards", form.structured));
        VBox implementation = Ui.card(
                "Implementation tool",
                field("Name", "implementation_tool", "None: advice only"),
                Ui.halves(
                        field("Argument for the prompt", "implementation_prompt_argument", "prompt"),
                        field("For the folder", "implementation_workspace_argument", "workspace")),
                field("Other arguments, as JSON", "implementation_arguments", "Those of the advice tool"));
        return Ui.halves(advice, implementation);
    }

    private Node limits() {
        TextField timeout = Ui.textField("timeout", form.text("timeout"), "");
        timeout.promptTextProperty().bind(form.protocol.map(protocol -> protocol.startsProgram() ? "600" : "90"));
        return Ui.card(
                "Requests",
                Ui.halves(
                        Ui.field("Timeout, in seconds", timeout),
                        field("Most characters of evidence", "max_evidence_chars", "12000")),
                Ui.field(
                        "Your own instructions, sent first",
                        area("instructions", form.text("instructions"), "Instructions")));
    }

    private VBox field(String name, String key, String prompt) {
        return Ui.field(name, Ui.textField(key, form.text(key), prompt));
    }

    private static TextArea area(String id, StringProperty text, String name) {
        TextArea area = TextAreas.editable(id, text, name);
        area.setPrefRowCount(2);
        return area;
    }

    private Node when(Predicate<Protocol> applies, Node node) {
        return Ui.shownWhen(form.protocol.map(applies::test), node);
    }
}
