package perfchecker.app.window.advisor;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.beans.binding.Bindings;
import javafx.collections.FXCollections;
import javafx.scene.Node;
import javafx.scene.control.ListView;
import javafx.scene.control.TextArea;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import perfchecker.app.window.ui.Space;
import perfchecker.app.window.ui.Ui;
import perfchecker.core.advisor.Offer;
import perfchecker.core.json.CanonicalJson;
import perfchecker.core.report.Phrases;

/// The tools or models that discovery found, to read and to choose from.
final class OfferCard extends VBox {
    private static final double HEIGHT = 220;
    private static final double LIST_WIDTH = 220;
    private static final int LONGEST_DESCRIPTION = 4_000;

    private final ConnectionForm form;

    OfferCard(ConnectionViewModel model) {
        form = model.form;
        model.offer.subscribe(
                found -> getChildren().setAll(found.flatMap(this::card).stream().toList()));
        Ui.shownWhen(Bindings.isNotEmpty(getChildren()), this);
    }

    private Optional<Node> card(Offer offer) {
        if (!offer.tools().isEmpty()) {
            return Optional.of(tools(offer));
        }
        return offer.models().isEmpty() ? Optional.empty() : Optional.of(models(offer));
    }

    private Node tools(Offer offer) {
        ListView<String> names =
                list("Tools", offer.tools().stream().map(Offer.Tool::name).toList());
        Supplier<Offer.Tool> chosen =
                () -> offer.tools().get(Math.max(0, names.getSelectionModel().getSelectedIndex()));
        TextArea detail = TextAreas.readOnly("The tool's description and input schema");
        names.getSelectionModel().selectFirst();
        names.getSelectionModel().selectedIndexProperty().subscribe(_ -> detail.setText(describe(chosen.get())));
        Ui.rigid(names).setPrefWidth(LIST_WIDTH);
        var browser = new HBox(Space.M, names, Ui.growing(detail));
        browser.setPrefHeight(HEIGHT);
        return Ui.card(
                "Tools",
                browser,
                Ui.row(
                        Space.S,
                        Ui.button("Use for advice", () -> form.chooseAdviceTool(chosen.get())),
                        Ui.button("Use for implementation", () -> form.chooseImplementationTool(chosen.get()))));
    }

    private static String describe(Offer.Tool tool) {
        String hints = tool.annotations().isEmpty()
                ? ""
                : "\n\nThe server's own hints: " + CanonicalJson.write(tool.annotations());
        return (Phrases.cut(tool.description(), LONGEST_DESCRIPTION) + "\n\nInput schema: "
                        + CanonicalJson.indented(tool.inputSchema()) + hints)
                .strip();
    }

    private Node models(Offer offer) {
        ListView<String> names =
                list("Models", offer.models().stream().map(Offer.Model::name).toList());
        names.getSelectionModel()
                .selectedItemProperty()
                .subscribe((_, name) -> form.text("model").set(name));
        return Ui.card("Models", names);
    }

    private static ListView<String> list(String name, List<String> items) {
        var list = new ListView<>(FXCollections.observableArrayList(items));
        list.setAccessibleText(name);
        list.setPrefHeight(HEIGHT);
        return Ui.styled(list, "plain-list");
    }
}
