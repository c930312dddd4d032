package perfchecker.app.usecase.compare;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import perfchecker.core.Job;
import perfchecker.core.UserError;
import perfchecker.core.cases.CaseId;
import perfchecker.core.cases.Selection;
import perfchecker.core.items.Discovery;
import perfchecker.core.items.ItemFilter;
import perfchecker.core.items.ItemSources;
import perfchecker.core.items.Problem;
import perfchecker.core.items.TestItem;
import perfchecker.core.revision.PackagePaths;
import perfchecker.core.revision.Revision;
import perfchecker.julia.control.ItemParser;

/// The test items of a revision, as cases to warm and compare. Every side runs this revision's text of them.
record ItemCases(Discovery discovery) {
    private static final Pattern LABEL = Pattern.compile(".* \\[(.*\\.jl)]", Pattern.DOTALL | Pattern.CASE_INSENSITIVE);

    static ItemCases in(Revision revision, PackagePaths paths, Engine engine, Job job) {
        job.announce("Looking for test items");
        try (var parser = new ItemParser(
                engine.workers(), engine.environments(), engine.julia().get(), new HashMap<>(), job)) {
            return new ItemCases(Discovery.of(ItemSources.inTree(revision.files(), paths), parser));
        }
    }

    /// Whether a case's label, such as `sums [test/sums.jl]`, names a file of the revision, and so an item.
    static boolean isLabel(String name, Revision revision, PackagePaths paths) {
        Matcher label = LABEL.matcher(name);
        return label.matches() && revision.files().files().containsKey(paths.of(label.group(1)));
    }

    Set<CaseId> ids() {
        return discovery.items().stream().map(TestItem::caseId).collect(Collectors.toCollection(LinkedHashSet::new));
    }

    /// The items that a selection takes, by name, label, tag, file or folder. Fails if there is none.
    List<TestItem> select(Selection selection) {
        List<TestItem> measured =
                ItemFilter.ALL.apply((selection.names().isEmpty() ? discovery.requireWellFormed() : discovery).items());
        if (measured.isEmpty()) {
            throw new UserError(ItemFilter.whyNone(discovery));
        }
        Set<CaseId> chosen =
                selection.apply(measured.stream().map(ItemCases::choice).toList());
        return measured.stream().filter(item -> chosen.contains(item.caseId())).toList();
    }

    private static Selection.Choice choice(TestItem item) {
        var groups = new ArrayList<>(item.tags());
        for (String path = item.file(); !path.isEmpty(); path = path.substring(0, Math.max(0, path.lastIndexOf('/')))) {
            groups.add(path);
        }
        return new Selection.Choice(item.caseId(), groups);
    }

    List<String> notes() {
        return discovery.problems().stream().map(Problem::describe).toList();
    }
}
