package perfchecker.app.window.suite;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.scene.control.ComboBox;
import javafx.scene.control.TextField;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import perfchecker.app.window.ui.Choice;
import perfchecker.app.window.ui.Form;
import perfchecker.app.window.ui.Overlay;
import perfchecker.app.window.ui.Pickers;
import perfchecker.app.window.ui.SearchDialog;
import perfchecker.core.compare.Statistic;
import perfchecker.core.suite.LabelOrder;
import perfchecker.core.suite.PlannedRun;
import perfchecker.core.suite.Policy;

/// Lists and edits the comparison policies of the configuration.
record PolicyDialogs(SuiteViewModel model, Overlay overlay) {
    void list() {
        var choices = new ArrayList<>(List.of(
                new Choice(Feather.PLUS, "New policy…", "Choose which targets are compared", "", this::create)));
        model.edits
                .draft
                .get()
                .ifPresent(draft -> draft.config()
                        .comparisons()
                        .forEach(policy -> choices.add(new Choice(
                                Feather.COLUMNS,
                                policy.id(),
                                String.join(", ", policy.baselines()) + " → " + String.join(", ", policy.candidates()),
                                policy.feature(),
                                () -> edit(draft, policy)))));
        new SearchDialog(overlay, "Comparison policies", "Search policies", query -> Choice.matching(choices, query))
                .open();
    }

    void create() {
        model.edits.draft.get().ifPresent(draft -> edit(draft, null));
    }

    private void edit(Draft draft, @Nullable Policy existing) {
        Optional<Policy> before = Optional.ofNullable(existing);
        List<PlannedRun> runs = draft.arrangement().plan().runs();
        List<String> labels = runs.stream()
                .map(PlannedRun::label)
                .distinct()
                .sorted(LabelOrder.onScreen())
                .toList();
        var form = new Form(overlay);
        TextField id = form.text("Name", before.map(Policy::id).orElse(""), "since-last-release");
        List<String> features = Stream.concat(
                        before.map(Policy::feature).stream(), runs.stream().map(PlannedRun::workload))
                .distinct()
                .toList();
        ComboBox<String> feature = form.add(
                "Feature", Pickers.box("Feature", features, name -> name.isEmpty() ? "By its comparison key" : name));
        Supplier<List<String>> baselines =
                form.ticks("Baselines", labels, before.map(Policy::baselines).orElse(List.of()));
        Supplier<List<String>> candidates =
                form.ticks("Candidates", labels, before.map(Policy::candidates).orElse(List.of()));
        ComboBox<Statistic> aggregation = form.add(
                "Several baselines count as their", Pickers.box("Aggregation", Policy.AGGREGATIONS, Statistic::key));
        before.map(Policy::aggregation).ifPresent(aggregation::setValue);
        Runnable apply = () -> {
            String name = id.getText().strip();
            String chosen = Objects.toString(feature.getValue(), "");
            // A key would go on selecting the earlier feature.
            String key = before.filter(policy -> policy.feature().equals(chosen))
                    .map(Policy::comparisonKey)
                    .orElse("");
            var policy = new Policy(
                    name,
                    before.map(Policy::packageName).orElse(""),
                    chosen,
                    key,
                    baselines.get(),
                    candidates.get(),
                    aggregation.getValue());
            model.edits.configure(
                    config -> config.withPolicy(before.map(Policy::id).orElse(""), policy));
        };
        form.open(
                "Comparison policy",
                apply,
                existing == null ? null : () -> model.edits.configure(config -> config.withoutPolicy(existing.id())));
    }
}
