package perfchecker.app.window.profiles;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import perfchecker.app.window.jobs.JobsViewModel;
import perfchecker.app.window.workspace.Place;
import perfchecker.app.window.workspace.Services;
import perfchecker.app.window.workspace.Workspace;
import perfchecker.core.cases.CaseId;
import perfchecker.core.cases.Scenario;
import perfchecker.core.judge.JudgedRevision;
import perfchecker.core.judge.Judgement;
import perfchecker.core.judge.Row;
import perfchecker.core.judge.SavedJudgement;
import perfchecker.core.measure.Metric;
import perfchecker.core.profile.Frame;
import perfchecker.core.profile.ProfileFiles;
import perfchecker.core.profile.ProfileKind;
import perfchecker.core.report.Phrases;
import perfchecker.core.revision.Checkout;
import perfchecker.core.usecase.Profiles;

/// Records profiles, and opens saved ones, alone or against another.
public final class ProfilesViewModel {
    final Services services;

    /// Empty in a window without a package.
    final Optional<Workspace> workspace;

    final ObservableList<Path> files = FXCollections.observableArrayList();
    final ObjectProperty<Optional<Profiles.Findings>> shown = new SimpleObjectProperty<>(Optional.empty());
    final ObjectProperty<Optional<Path>> baselineFile = new SimpleObjectProperty<>(Optional.empty());
    final StringProperty activity = new SimpleStringProperty("");
    final StringProperty problem = new SimpleStringProperty("");

    public ProfilesViewModel(Services services, Optional<Workspace> workspace) {
        this.services = services;
        this.workspace = workspace;
    }

    /// Lists the package's saved profiles, and shows the newest unless one is on show.
    public void reload() {
        workspace
                .map(Workspace::root)
                .ifPresent(root -> services.background()
                        .run(
                                () -> ProfileFiles.saved(root),
                                saved -> {
                                    files.addAll(
                                            0,
                                            saved.stream()
                                                    .filter(file -> !files.contains(file))
                                                    .toList());
                                    if (shown.get().isEmpty()
                                            && activity.get().isEmpty()
                                            && problem.get().isEmpty()) {
                                        saved.stream().findFirst().ifPresent(this::open);
                                    }
                                },
                                problem::set));
    }

    /// With the baseline that it was recorded against, if any.
    public void open(Path file) {
        services.background().run(() -> ProfileFiles.baselineOf(file), baseline -> open(file, baseline), problem::set);
    }

    void open(Path file, Optional<Path> baseline) {
        problem.set("");
        services.background()
                .run(
                        () -> services.useCases().profiles().open(file, baseline.orElse(null)),
                        findings -> show(findings, baseline),
                        problem::set);
    }

    private void show(Profiles.Findings findings, Optional<Path> baseline) {
        Stream.concat(baseline.stream(), Stream.of(findings.file()))
                .filter(file -> !files.contains(file))
                .toList()
                .forEach(files::addFirst);
        baselineFile.set(baseline);
        shown.set(Optional.of(findings));
    }

    /// Profiles both sides of a row, for the metric that it is about.
    public void explain(SavedJudgement saved, Row row) {
        Judgement judgement = saved.judgement();
        ProfileKind kind = row.metric() == Metric.TIME ? ProfileKind.CPU : ProfileKind.ALLOC;
        workspace.ifPresent(open -> record(
                open,
                new Profiles.Request(
                        open.root(),
                        nameOf(judgement.candidate()),
                        nameOf(judgement.baseline()),
                        row.id().label(),
                        open.comparisons.expressionOf(saved),
                        kind,
                        open.folderSettings().options())));
    }

    /// A name that the user typed may have moved since.
    private static String nameOf(JudgedRevision revision) {
        return revision.dirty() ? Checkout.WORK_TREE_NAMES.getFirst() : Phrases.shortHash(revision);
    }

    void profileWorkTree(String caseId, ProfileKind kind) {
        workspace.ifPresent(open -> record(
                open,
                new Profiles.Request(
                        open.root(),
                        null,
                        null,
                        caseId,
                        null,
                        kind,
                        open.folderSettings().options())));
    }

    private void record(Workspace open, Profiles.Request request) {
        open.beforeJob(() -> {
            String title = "Profiling " + request.caseId();
            problem.set("");
            activity.set(title + "…");
            shown.set(Optional.empty());
            open.place.set(Place.PROFILES);
            open.jobs.start(
                    title,
                    job -> services.useCases().profiles().record(request, job),
                    new JobsViewModel.Listener<>(
                            _ -> {},
                            findings -> {
                                activity.set("");
                                show(
                                        findings,
                                        Optional.ofNullable(findings.difference())
                                                .flatMap(_ -> ProfileFiles.baselineOf(findings.file())));
                            },
                            message -> {
                                activity.set("");
                                problem.set(message);
                            }));
        });
    }

    /// The cases that are known without running anything.
    List<String> knownCases() {
        return workspace.stream()
                .flatMap(open -> Stream.concat(
                        open.summary.get().scenarios().stream().map(Scenario::id),
                        open.comparisons.history.stream()
                                .limit(1)
                                .flatMap(saved -> saved.judgement().rows().stream())
                                .filter(Row::canBeProfiled)
                                .map(Row::id)))
                .map(CaseId::label)
                .distinct()
                .toList();
    }

    void export(Path file) {
        shown.get()
                .ifPresent(findings -> services.background()
                        .perform(() -> ProfileFiles.write(findings.profile(), file), () -> {}, problem::set));
    }

    void openInEditor(Frame frame) {
        Path file = workspace
                .map(Workspace::root)
                .orElse(Path.of(""))
                .resolve(frame.file())
                .toAbsolutePath();
        services.background()
                .perform(() -> services.useCases().profiles().openInEditor(file, frame.line()), () -> {}, problem::set);
    }

    /// A saved profile's folder says when it was taken.
    static String title(Path file) {
        String name = String.valueOf(file.getFileName())
                .replace(".speedscope.json", "")
                .replace(".profile", "");
        return name + " · " + file.toAbsolutePath().resolveSibling("").getFileName();
    }
}
