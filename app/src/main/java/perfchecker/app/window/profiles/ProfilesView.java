package perfchecker.app.window.profiles;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;
import perfchecker.app.window.ui.Banner;
import perfchecker.app.window.ui.Choice;
import perfchecker.app.window.ui.Overlay;
import perfchecker.app.window.ui.Pickers;
import perfchecker.app.window.ui.SearchDialog;
import perfchecker.app.window.ui.Space;
import perfchecker.app.window.ui.Ui;
import perfchecker.core.profile.ProfileKind;
import perfchecker.core.usecase.Profiles;

/// The Profiles screen.
public final class ProfilesView extends BorderPane {
    private final ProfilesViewModel model;
    private final Overlay overlay;

    public ProfilesView(ProfilesViewModel model, Overlay overlay) {
        this.model = model;
        this.overlay = overlay;
        Label headline = Ui.label("", "heading");
        headline.textProperty()
                .bind(model.shown.map(
                        shown -> shown.map(Profiles.Findings::headline).orElse("Profiles")));
        Label note = Ui.label("", "caption");
        note.textProperty()
                .bind(model.shown.map(shown ->
                        shown.map(findings -> findings.profile().note()).orElse("")));
        ObservableValue<Boolean> nothingShown = model.shown.map(Optional::isEmpty);
        MenuButton export = Pickers.menu(
                "Export",
                Feather.DOWNLOAD,
                Pickers.item("Flame graph as SVG…", () -> export("flames.svg")),
                Pickers.item("For speedscope…", () -> export("profile.speedscope.json")),
                Pickers.item("Folded stacks…", () -> export("profile.folded")));
        HBox controls = Ui.row(
                Space.S,
                Ui.growing(Ui.column(0, headline, note)),
                Ui.button("Open…", Feather.FOLDER, () -> choose("Open a profile", List.of(), model::open)),
                Ui.disabledWhen(nothingShown, Ui.button("Baseline…", this::chooseBaseline)),
                Ui.disabledWhen(nothingShown, export));
        model.workspace.ifPresent(open -> controls.getChildren().add(Ui.disabledWhen(open.jobs.running, newProfile())));
        setTop(Ui.styled(Ui.column(Space.S, controls, Banner.forProblem(model.problem)), "header"));
        model.shown.subscribe(_ -> showBody());
        model.activity.subscribe(this::showBody);
    }

    private void showBody() {
        setCenter(model.shown
                .get()
                .<Node>map(findings -> new ProfilePane(
                        findings.profile(), findings.difference(), model.services.background(), model::openInEditor))
                .orElseGet(() -> model.activity.get().isEmpty()
                        ? Ui.emptyState(
                                Feather.ALIGN_LEFT,
                                "Find the line",
                                "Press Why? on a slower row in Results, profile a case, or open folded stacks or a speedscope file.")
                        : Ui.emptyState(
                                Feather.CLOCK, model.activity.get(), "The lines appear here in a few seconds.")));
    }

    private Node newProfile() {
        MenuButton menu = Pickers.menu("Profile", Feather.PLAY);
        for (ProfileKind kind : ProfileKind.values()) {
            String title = switch (kind) {
                case CPU -> "Processor time…";
                case WALL -> "Time, with waiting…";
                case ALLOC -> "Allocations…";
            };
            menu.getItems().add(Pickers.item(title, () -> chooseCase(kind)));
        }
        return menu;
    }

    private void chooseCase(ProfileKind kind) {
        Function<String, Choice> choice =
                id -> new Choice(Feather.PLAY, id, "", "", () -> model.profileWorkTree(id, kind));
        Function<String, List<Choice>> search = query -> Choice.matching(
                Stream.concat(model.knownCases().stream(), Stream.of(query.strip()))
                        .filter(id -> !id.isEmpty())
                        .distinct()
                        .map(choice)
                        .toList(),
                query);
        new SearchDialog(overlay, "Profile the work tree", "Choose a case, or type its id", search).open();
    }

    private void chooseBaseline() {
        model.shown
                .get()
                .map(Profiles.Findings::file)
                .ifPresent(file -> choose(
                        "Compare with",
                        List.of(new Choice(Feather.X, "No baseline", "", "", () -> model.open(file, Optional.empty()))),
                        baseline -> model.open(file, Optional.of(baseline))));
    }

    private void choose(String title, List<Choice> first, Consumer<Path> then) {
        var choices = new ArrayList<>(first);
        choices.add(new Choice(
                Feather.FOLDER,
                "A file…",
                "Folded stacks or speedscope",
                "",
                () -> Pickers.fileToOpen(this).ifPresent(then)));
        model.files.forEach(file -> choices.add(
                new Choice(Feather.ALIGN_LEFT, ProfilesViewModel.title(file), "", "", () -> then.accept(file))));
        new SearchDialog(overlay, title, "Search saved profiles", query -> Choice.matching(choices, query)).open();
    }

    private void export(String name) {
        Pickers.fileToSave(this, name).ifPresent(model::export);
    }
}
