package perfchecker.app.usecase.compare;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import perfchecker.core.UserError;
import perfchecker.core.cases.CaseId;
import perfchecker.core.cases.Catalog;
import perfchecker.core.cases.Collector;
import perfchecker.core.cases.Scenario;
import perfchecker.core.cases.Workload;
import perfchecker.core.catalog.CatalogReader;
import perfchecker.core.judge.Verdict;
import perfchecker.julia.control.PreparedRevision;

/// What the exported workload files declare, as far as that is known without Julia.
///
/// @param problems the rows of catalog entries that cannot be read
record Declarations(List<Scenario> scenarios, List<Entry> problems, boolean hasSuite) {
    static final Declarations NONE = new Declarations(List.of(), List.of(), false);

    static Declarations read(Path export, Path packageFolder) {
        boolean hasSuite = Files.isRegularFile(packageFolder.resolve(Workload.SuiteLeaf.FILE));
        Path catalog = packageFolder.resolve(Catalog.USUAL_PATH);
        if (!Files.exists(catalog)) {
            return new Declarations(List.of(), List.of(), hasSuite);
        }
        BiFunction<CaseId, String, Entry> problem = (id, message) -> Entry.Settled.of(
                id, Verdict.FAILED, Collector.TIMER, PreparedRevision.withoutExport(message, export, packageFolder));
        try {
            CatalogReader.Reading reading = CatalogReader.readEachEntry(catalog);
            List<Entry> problems = reading.badEntries().stream()
                    .map(bad -> problem.apply(bad.id(), bad.message()))
                    .toList();
            return new Declarations(reading.catalog().scenarios(), problems, hasSuite);
        } catch (UserError e) {
            String message = String.valueOf(e.getMessage());
            if (!hasSuite) {
                throw new UserError(PreparedRevision.withoutExport(message, export, packageFolder), e);
            }
            return new Declarations(List.of(), List.of(problem.apply(CaseId.of(Catalog.USUAL_PATH), message)), true);
        }
    }

    /// The packages that the cases ask for by name.
    Set<String> packages(@Nullable Collector override) {
        var collectors = new ArrayList<Collector>();
        if (override != null) {
            collectors.add(override);
        } else {
            scenarios.forEach(scenario -> collectors.addAll(scenario.collectors()));
        }
        if (hasSuite) {
            collectors.add(Collector.BENCHMARK);
        }
        return Stream.concat(
                        collectors.stream().flatMap(collector -> collector.juliaPackage().stream()),
                        scenarios.stream().flatMap(scenario -> scenario.requirements().stream()))
                .collect(Collectors.toSet());
    }
}
