package perfchecker.app.window.suite;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import perfchecker.app.window.ui.Form;
import perfchecker.app.window.ui.Overlay;
import perfchecker.core.network.NetworkCollector;
import perfchecker.core.suite.AddedCheck;
import perfchecker.core.suite.PlannedRun;

/// Adds network checks to features, or takes them away, without a change to the suite's file.
record NetworkChecksDialog(SuiteViewModel model, Overlay overlay) {
    private static final int MOST_FEATURES = 200;

    /// A row of the tree's second level.
    private record Owner(String packageId, String workload) {
        static Owner of(PlannedRun run) {
            return new Owner(run.packageId(), run.workload());
        }

        AddedCheck check(NetworkCollector collector) {
            return new AddedCheck(packageId, workload, collector);
        }
    }

    /// Offers the features that these runs belong to.
    void open(List<PlannedRun> inFocus) {
        List<Owner> owners = inFocus.stream().map(Owner::of).distinct().toList();
        if (model.controller.get().isPresent()) {
            model.problem.set(
                    "PerfChecker.jl runs only the checks of the suite's file. Declare the backend there, or use the workbench's own engine.");
        } else if (owners.size() > MOST_FEATURES) {
            model.problem.set("Highlight at most " + MOST_FEATURES + " features, or narrow the search.");
        } else {
            model.edits.draft.get().ifPresent(draft -> open(draft, owners));
        }
    }

    private void open(Draft draft, List<Owner> owners) {
        var form = new Form(overlay);
        form.note(
                "network records the counts that the workload returns. network_interface counts all that crosses an interface of this machine."
                        + " network_isolated gives the workload a loopback of its own, and counts that.");
        List<AddedCheck> before = draft.config().addedChecks();
        Set<AddedCheck> planned = draft.arrangement().order().stream()
                .flatMap(run -> NetworkCollector.named(run.backend()).map(Owner.of(run)::check).stream())
                .collect(Collectors.toSet());
        boolean onePackage = owners.stream().map(Owner::packageId).distinct().count() == 1;
        var ticked = new LinkedHashMap<Owner, Supplier<List<String>>>();
        for (Owner owner : owners) {
            List<String> offered = keys(owner, check -> before.contains(check) || !planned.contains(check));
            if (!offered.isEmpty()) {
                ticked.put(
                        owner,
                        form.ticks(
                                (onePackage ? "" : owner.packageId + " · ") + owner.workload,
                                offered,
                                keys(owner, before::contains)));
            }
        }
        form.open("Network checks", () -> apply(before, ticked), null);
    }

    private static List<String> keys(Owner owner, Predicate<AddedCheck> wanted) {
        return Arrays.stream(NetworkCollector.values())
                .filter(collector -> wanted.test(owner.check(collector)))
                .map(NetworkCollector::key)
                .toList();
    }

    private void apply(List<AddedCheck> before, Map<Owner, Supplier<List<String>>> ticked) {
        var checks = new ArrayList<>(before);
        checks.removeIf(check -> ticked.containsKey(new Owner(check.packageId(), check.workload())));
        ticked.forEach((owner, keys) -> keys.get()
                .forEach(key -> NetworkCollector.named(key).map(owner::check).ifPresent(checks::add)));
        model.replan(config -> config.withAddedChecks(checks), _ -> true);
    }
}
