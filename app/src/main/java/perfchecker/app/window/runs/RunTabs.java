package perfchecker.app.window.runs;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.collections.FXCollections;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import perfchecker.app.window.profiles.ProfilePane;
import perfchecker.app.window.ui.Banner;
import perfchecker.app.window.ui.Pickers;
import perfchecker.app.window.ui.Space;
import perfchecker.app.window.ui.TextTableView;
import perfchecker.app.window.ui.Tone;
import perfchecker.app.window.ui.Ui;
import perfchecker.charts.CurveChart;
import perfchecker.core.compare.Changes;
import perfchecker.core.compare.FeatureCurves;
import perfchecker.core.compare.VersionSeries;
import perfchecker.core.plot.Curves;
import perfchecker.core.profile.CallProfile;
import perfchecker.core.report.RunReport;
import perfchecker.core.report.Table;
import perfchecker.core.store.SavedRun;

/// The views of one saved run. Each is drawn when it comes to the front.
final class RunTabs extends BorderPane {
    private final RunsViewModel model;
    private final RunsViewModel.Opened run;
    private final TabPane tabs = new TabPane();
    private final ComboBox<FeatureCurves> feature;
    private final ComboBox<VersionSeries> metric = Pickers.box(
            "Metric",
            FXCollections.<VersionSeries>observableArrayList(),
            series -> series.quantity().title());
    private final BorderPane body = new BorderPane();

    /// A tab.
    ///
    /// @param choices the boxes that apply to it
    private record View(List<Node> choices, Supplier<Node> draw) {}

    private final Map<Tab, View> views = new HashMap<>();

    RunTabs(RunsViewModel model, RunsViewModel.Opened run) {
        this.model = model;
        this.run = run;
        feature = Pickers.box("Feature", run.features(), FeatureCurves::title);
        if (!run.features().isEmpty()) {
            feature.valueProperty().subscribe(this::offerMetrics);
            add(
                    "Curve",
                    List.of(feature, metric),
                    () -> new CurveChart(Curves.ofMetric(feature.getValue(), metric.getValue())));
            add("Normalized", List.of(feature), () -> new CurveChart(Curves.normalized(feature.getValue())));
            add(
                    "Distributions",
                    List.of(feature, metric),
                    () -> new TargetDistributions(feature.getValue(), metric.getValue()));
            add(
                    "Changes",
                    List.of(),
                    () -> table(run.changes(), "Changes between targets", "This run has no two targets to compare."));
        }
        List<CallProfile> profiles = run.report().run().bundle().profiles();
        if (!profiles.isEmpty()) {
            ComboBox<CallProfile> profile = Pickers.box("Profile", profiles, CallProfile::title);
            profile.valueProperty().subscribe((_, _) -> draw());
            add(
                    "Profiles",
                    List.of(profile),
                    () -> new ProfilePane(profile.getValue(), null, model.background, _ -> {}));
        }
        Table remarks = run.report().diagnostics();
        if (!remarks.rows().isEmpty()) {
            add(
                    "Diagnostics (" + remarks.rows().size() + ")",
                    List.of(),
                    () -> new TextTableView(remarks, "Diagnostics", ""));
        }
        add(
                "Not measured (" + run.absentTargets().rows().size() + ")",
                List.of(),
                () -> new TextTableView(
                        run.absentTargets(), "Targets without values", "Every planned target was measured."));
        add("Compare with another run", List.of(), this::comparison);
        tabs.setTabClosingPolicy(TabPane.TabClosingPolicy.UNAVAILABLE);
        setTop(tabs);
        setCenter(body);
        body.setMinSize(0, 0);
        metric.valueProperty().subscribe((_, _) -> draw());
        tabs.getSelectionModel().selectedItemProperty().subscribe(_ -> draw());
    }

    /// What the front tab shows.
    Node content() {
        return body.getCenter();
    }

    private void add(String title, List<Node> choices, Supplier<Node> draw) {
        var tab = new Tab(title);
        views.put(tab, new View(choices, draw));
        tabs.getTabs().add(tab);
    }

    /// Stays on the same metric where the feature has it.
    private void offerMetrics(FeatureCurves chosen) {
        String before = metric.getValue() == null ? "" : metric.getValue().metric();
        metric.getItems().setAll(chosen.series());
        metric.setValue(chosen.series().stream()
                .filter(series -> series.metric().equals(before))
                .findFirst()
                .orElse(chosen.series().getFirst()));
    }

    private void draw() {
        View view = requireNonNull(views.get(tabs.getSelectionModel().getSelectedItem()));
        if (view.choices.contains(metric) && metric.getValue() == null) {
            return;
        }
        if (!(body.getTop() instanceof HBox shown && shown.getChildren().equals(view.choices))) {
            body.setTop(
                    view.choices.isEmpty()
                            ? null
                            : Ui.styled(Ui.row(Space.S, view.choices.toArray(Node[]::new)), "strip-of-controls"));
        }
        body.setCenter(view.draw.get());
    }

    private static Node table(Table changes, String name, String whenEmpty) {
        var pane = new BorderPane(new TextTableView(changes, name, whenEmpty));
        pane.setBottom(Ui.styled(Ui.paragraph(RunReport.CAUTION, "caption"), "strip-of-controls"));
        return pane;
    }

    private Node comparison() {
        var pane = new BorderPane(Ui.emptyState(
                Feather.COLUMNS, "Choose the baseline", "Any saved run will do. Open adds runs from other folders."));
        ComboBox<SavedRun> baseline = Pickers.box(
                "Baseline run",
                model.runs.filtered(other -> !other.sheet() && !other.equals(run.saved())),
                RunsViewModel::title);
        baseline.setPromptText("The baseline");
        var warnings = new VBox();
        baseline.valueProperty()
                .subscribe((_, chosen) -> Optional.ofNullable(chosen)
                        .ifPresent(saved -> model.compare(saved, run, comparison -> {
                            pane.setCenter(table(
                                    Changes.table(comparison.changes()),
                                    "Changes between the runs",
                                    "Neither run has observations."));
                            warnings.getChildren()
                                    .setAll(comparison.warnings().stream()
                                            .map(warning -> new Banner(Tone.CAUTION, "Caution: " + warning + "."))
                                            .limit(3)
                                            .toList());
                        })));
        pane.setTop(Ui.styled(Ui.column(Space.S, Ui.growing(baseline), warnings), "strip-of-controls"));
        return pane;
    }
}
