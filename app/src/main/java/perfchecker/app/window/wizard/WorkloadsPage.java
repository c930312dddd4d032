package perfchecker.app.window.wizard;

import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.TextField;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import perfchecker.app.window.ui.Banner;
import perfchecker.app.window.ui.Space;
import perfchecker.app.window.ui.Tone;
import perfchecker.app.window.ui.Ui;
import perfchecker.app.window.ui.Wording;
import perfchecker.app.window.workload.ExpressionFields;
import perfchecker.app.window.workload.Workloads;
import perfchecker.core.cases.Catalog;
import perfchecker.core.cases.Scenario;
import perfchecker.core.suite.Suite;
import perfchecker.core.usecase.InspectPackage.Summary;

/// Lists what the package can measure, and takes a call for a starter scenario.
final class WorkloadsPage {
    private static final int MOST_NAMES = 24;

    private WorkloadsPage() {}

    static Node of(WizardViewModel model) {
        Summary summary = model.workspace.summary.get();
        VBox found = Ui.column(Space.L);
        if (summary.catalogProblem() != null) {
            found.getChildren().add(new Banner(Tone.BAD, summary.catalogProblem()));
        }
        if (!summary.scenarios().isEmpty()) {
            found.getChildren()
                    .add(Ui.card(
                            Wording.count(summary.scenarios().size(), "scenario") + " in " + Catalog.USUAL_PATH,
                            names(summary.scenarios())));
        }
        if (summary.hasBenchmarkSuite()) {
            found.getChildren()
                    .add(
                            Ui.card(
                                    "A BenchmarkTools suite",
                                    Ui.muted(
                                            "benchmark/benchmarks.jl runs as it is. Its cases are listed when it first runs.")));
        }
        if (summary.hasFeatureSuite()) {
            found.getChildren()
                    .add(Ui.card(
                            "A feature suite",
                            Ui.muted(Suite.USUAL_PATH + " runs as it is. The Suite screen shows its plan.")));
        }
        boolean absent = Workloads.areAbsent(summary);
        if (found.getChildren().isEmpty()) {
            found.getChildren()
                    .add(Ui.muted(
                            "This package has no scenarios and no benchmark suite yet. One call is enough to start."));
        }
        TextField name = Ui.textField("scenario-name", model.starter.name, "");
        name.setMaxWidth(240);
        VBox starter = Ui.card(
                absent ? "Your first scenario" : "Add a scenario, if you like",
                Ui.muted(
                        summary.name()
                                + " is imported for you. The setup runs before every call. You will see the files before they are written."),
                ExpressionFields.of(model.starter, summary.name()),
                Ui.field("Name", name));
        return Ui.page(Ui.label("What to measure", "display"), found, starter);
    }

    private static Node names(List<Scenario> scenarios) {
        var names = new FlowPane(Space.S, Space.S);
        scenarios.stream()
                .limit(MOST_NAMES)
                .forEach(scenario -> names.getChildren()
                        .add(Ui.chip(Feather.CLOCK, scenario.id().label())));
        if (scenarios.size() > MOST_NAMES) {
            names.getChildren().add(Ui.label("and " + (scenarios.size() - MOST_NAMES) + " more", "caption"));
        }
        return names;
    }
}
