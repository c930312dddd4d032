package perfchecker.app.window.investigate;

import atlantafx.base.theme.Styles;
import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.layout.BorderPane;
import org.kordamp.ikonli.feather.Feather;
import perfchecker.app.window.ui.Banner;
import perfchecker.app.window.ui.NodeCell;
import perfchecker.app.window.ui.Space;
import perfchecker.app.window.ui.Tone;
import perfchecker.app.window.ui.Ui;
import perfchecker.core.discovery.Discovery;
import perfchecker.core.discovery.TestCandidate;
import perfchecker.core.discovery.Warning;
import perfchecker.core.report.Phrases;

/// The assertions of the tests, any of which can become a draft.
final class ProposalsView extends BorderPane {
    private static final int MOST_WARNINGS = 20;

    private final DraftViewModel draft;
    private final ListView<TestCandidate> list = Ui.styled(new ListView<>(), "plain-list");
    private final StringProperty filter = new SimpleStringProperty("");

    ProposalsView(DraftViewModel draft) {
        this.draft = draft;
        ScenariosViewModel model = draft.scenarios;
        var source = new SourceView(model.workspace, "Choose a test to see it in its file.");
        list.setId("proposals");
        list.setAccessibleText("Proposals");
        list.setCellFactory(_ -> new NodeCell<>(ProposalsView::row, TestCandidate::text, _ -> {}));
        list.placeholderProperty()
                .bind(model.reading.map(reading -> Ui.muted(
                        reading
                                ? "Reading the tests…"
                                : "No @test here fits. Overview can save any call as a scenario.")));
        list.getSelectionModel()
                .selectedItemProperty()
                .subscribe(chosen -> Optional.ofNullable(chosen)
                        .ifPresentOrElse(one -> source.show(one.origin(), ""), source::clear));
        model.discovery.subscribe(_ -> fill());
        filter.subscribe(this::fill);

        var browser = new BorderPane(Ui.stacked(list, source, 0.5));
        browser.setTop(Ui.styled(
                Ui.column(
                        Space.S,
                        toolbar(),
                        Banner.whileAny(Tone.CAUTION, model.discovery.map(ProposalsView::warnings))),
                "strip-of-controls"));
        draft.open.subscribe(open -> setCenter(open ? new DraftView(draft) : browser));
    }

    private Node toolbar() {
        TextField search = Ui.growing(Ui.textField("proposal-filter", filter, "Filter by call, test set or file"));
        search.setAccessibleText("Filter the proposals");
        Button begin = Ui.button(
                "Make a draft",
                Feather.EDIT_3,
                () -> draft.begin(list.getSelectionModel().getSelectedItem()),
                Styles.ACCENT);
        return Ui.row(
                Space.S,
                search,
                Ui.disabledWhen(
                        draft.scenarios.reading,
                        Ui.button("Read again", Feather.REFRESH_CW, draft.scenarios::discover)),
                Ui.disabledWhen(list.getSelectionModel().selectedItemProperty().isNull(), begin));
    }

    private void fill() {
        String wanted = filter.get().strip().toLowerCase(Locale.ROOT);
        list.getItems()
                .setAll(draft.scenarios.discovery.get().stream()
                        .flatMap(found -> found.candidates().stream())
                        .filter(one -> (one.text() + " " + place(one))
                                .toLowerCase(Locale.ROOT)
                                .contains(wanted))
                        // A check inside the package's own functions is seldom a workload.
                        .sorted(Comparator.comparing(one -> one.origin().file().startsWith("src/")))
                        .toList());
        list.getSelectionModel().selectFirst();
    }

    private static String warnings(Optional<Discovery> discovery) {
        return discovery.stream()
                .flatMap(found -> found.warnings().stream())
                .filter(Warning::hidesSomething)
                .limit(MOST_WARNINGS)
                .map(Warning::describe)
                .collect(Collectors.joining("\n"));
    }

    private static Node row(TestCandidate candidate) {
        return Ui.row(
                Space.L,
                Ui.growing(Ui.label(Phrases.oneLine(candidate.operation()), "mono")),
                Ui.label(Phrases.cut(place(candidate), 60), "caption"));
    }

    private static String place(TestCandidate candidate) {
        return Stream.concat(Stream.of(candidate.origin().brief()), candidate.context().stream())
                .collect(Collectors.joining(" › "));
    }
}
