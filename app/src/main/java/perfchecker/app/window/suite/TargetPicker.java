package perfchecker.app.window.suite;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.kordamp.ikonli.feather.Feather;
import perfchecker.app.window.compare.RevisionPicker;
import perfchecker.app.window.ui.Choice;
import perfchecker.app.window.ui.Overlay;
import perfchecker.app.window.ui.SearchDialog;
import perfchecker.app.window.ui.Wording;
import perfchecker.core.source.Ref;
import perfchecker.core.suite.Candidate;
import perfchecker.core.suite.LabelOrder;
import perfchecker.core.suite.Plan;
import perfchecker.core.suite.PlannedRun;
import perfchecker.core.suite.Profile;
import perfchecker.core.suite.TargetKind;
import perfchecker.core.suite.UiConfig;

/// Adds releases, branches, tags, commits and groups to the plan, and takes added ones out again.
record TargetPicker(SuiteViewModel model, Overlay overlay, PolicyDialogs policies) {
    void open() {
        model.planAllReleases(all -> model.edits.draft.get().ifPresent(draft -> {
            // Git targets are revisions of the open repository, so they go to its own package.
            String own = model.workspace.summary.get().name();
            String packageName = all.runs().stream()
                    .map(PlannedRun::packageName)
                    .filter(own::equals)
                    .findFirst()
                    .orElseGet(() -> all.runs().stream()
                            .map(PlannedRun::packageName)
                            .findFirst()
                            .orElse(own));
            Consumer<String> add = revision -> addRevisions(packageName, List.of(revision));
            List<Choice> choices = Stream.of(
                            groups(packageName, all),
                            removals(draft),
                            releases(all),
                            RevisionPicker.revisions(model.workspace.summary.get(), add))
                    .flatMap(List::stream)
                    .toList();
            new SearchDialog(
                            overlay,
                            "Targets of " + packageName,
                            "Search releases, branches, tags and commits",
                            query -> RevisionPicker.withTyped(Choice.matching(choices, query), query.strip(), add))
                    .open();
        }));
    }

    private List<Choice> groups(String packageName, Plan all) {
        List<String> tags = model.workspace.summary.get().refs().stream()
                .filter(ref -> ref.kind() == Ref.Kind.TAG)
                .map(Ref::name)
                .sorted(LabelOrder.onScreen())
                .toList();
        var groups = new ArrayList<Choice>();
        if (all.runs().stream().anyMatch(PlannedRun::isRelease)) {
            groups.add(new Choice(Feather.LAYERS, "All releases", "", "group", () -> addReleases(all, _ -> true)));
        }
        if (!tags.isEmpty()) {
            groups.add(new Choice(
                    Feather.LAYERS,
                    "All tags",
                    Wording.count(tags.size(), "tag"),
                    "group",
                    () -> addRevisions(packageName, tags)));
        }
        groups.add(new Choice(
                Feather.LAYERS, "A reference group…", "Several targets as one baseline", "group", policies::create));
        return groups;
    }

    private List<Choice> removals(Draft draft) {
        return draft.config().targets().stream()
                .map(target -> new Choice(
                        Feather.MINUS_CIRCLE,
                        "Remove " + target.label(),
                        target.revision(),
                        "added",
                        () -> model.replan(config -> config.withoutTarget(target), _ -> false)))
                .toList();
    }

    private List<Choice> releases(Plan all) {
        return all.runs().reversed().stream()
                .filter(PlannedRun::isRelease)
                .map(run -> List.of(run.packageName(), run.label()))
                .distinct()
                .map(release -> new Choice(
                        Feather.PACKAGE,
                        release.getLast(),
                        release.getFirst(),
                        "release",
                        () -> addReleases(all, run -> release.equals(List.of(run.packageName(), run.label())))))
                .toList();
    }

    /// Only a profile can name releases, so the plan gets them all and the selection the chosen ones.
    private void addReleases(Plan all, Predicate<PlannedRun> chosen) {
        List<PlannedRun> runs =
                all.runs().stream().filter(PlannedRun::isRelease).filter(chosen).toList();
        model.edits
                .draft
                .get()
                .ifPresent(now -> model.edits.add(new Draft(
                        now.config().withProfile(Profile.HISTORICAL),
                        now.arrangement().replanned(all, _ -> false).selecting(runs, true))));
    }

    private void addRevisions(String packageName, List<String> revisions) {
        model.replan(
                config -> {
                    UiConfig changed = config.profile().equals(Optional.of(Profile.RELEASE))
                            ? config.withProfile(Profile.HISTORICAL)
                            : config;
                    for (String revision : revisions) {
                        Candidate target = Candidate.of(packageName, revision);
                        changed = changed.withoutTarget(target).withTarget(target);
                    }
                    return changed;
                },
                run -> run.kind().equals(TargetKind.CANDIDATE.key()));
    }
}
