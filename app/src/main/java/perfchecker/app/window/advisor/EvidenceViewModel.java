package perfchecker.app.window.advisor;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import perfchecker.app.window.workspace.Workspace;
import perfchecker.core.advisor.Dossier;
import perfchecker.core.advisor.Exhibit;
import perfchecker.core.advisor.Exhibits;
import perfchecker.core.usecase.Advisor;

/// The evidence that goes with each message. Nothing is chosen until the user chooses it.
final class EvidenceViewModel {
    final ObservableList<Advisor.Shelf> shelves = FXCollections.observableArrayList();
    final ObservableList<Exhibit> picked = FXCollections.observableArrayList();
    final BooleanProperty loading = new SimpleBooleanProperty();
    final StringProperty problem = new SimpleStringProperty("");
    /// Names what is chosen and does not fit; empty if all does.
    final ObservableValue<String> overflow;

    private final Workspace workspace;
    private final LinkViewModel link;

    EvidenceViewModel(Workspace workspace, LinkViewModel link) {
        this.workspace = workspace;
        this.link = link;
        overflow = Bindings.createStringBinding(this::describeOverflow, picked, link.active);
    }

    List<Exhibit> chosen() {
        return List.copyOf(picked);
    }

    void choose(Exhibit exhibit, boolean wanted) {
        if (!wanted) {
            picked.remove(exhibit);
        } else if (!picked.contains(exhibit)) {
            picked.add(exhibit);
        }
    }

    void clear() {
        picked.clear();
    }

    void reload() {
        Path root = workspace.root();
        problem.set("");
        loading.set(true);
        workspace
                .services
                .background()
                .run(() -> workspace.useCases().advisor().evidence(root), this::show, message -> {
                    show(List.of());
                    problem.set(message);
                });
    }

    /// What was chosen from older results, or attached, stays in sight, so that it can be taken back.
    private void show(List<Advisor.Shelf> fresh) {
        var all = new ArrayList<>(fresh);
        List<Exhibit> others = picked.stream()
                .filter(exhibit ->
                        fresh.stream().noneMatch(shelf -> shelf.exhibits().contains(exhibit)))
                .toList();
        if (!others.isEmpty()) {
            all.addFirst(new Advisor.Shelf("Attached, or chosen earlier", others));
        }
        shelves.setAll(all);
        loading.set(false);
    }

    /// Reads the file now. Later edits are sent only if it is attached again.
    void attach(Path file) {
        Path root = workspace.root();
        Consumer<Exhibit> add = source -> {
            picked.removeIf(
                    old -> old.kind() == Exhibit.Kind.SOURCE && old.title().equals(source.title()));
            picked.add(source);
            reload();
        };
        workspace.services.background().run(() -> Exhibits.ofSource(root, file), add, problem::set);
    }

    private String describeOverflow() {
        return link.active
                .get()
                .map(target -> Dossier.within(target.config().maxEvidenceChars(), picked)
                        .leftOut())
                .filter(leftOut -> !leftOut.isEmpty())
                .map(leftOut -> "Over the limit of evidence, and not sent: "
                        + leftOut.getFirst().title()
                        + (leftOut.size() > 1 ? ", and " + (leftOut.size() - 1) + " more" : "")
                        + ". Choose less, or raise the limit under Connection.")
                .orElse("");
    }
}
