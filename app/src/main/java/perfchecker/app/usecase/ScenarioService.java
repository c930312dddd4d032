package perfchecker.app.usecase;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import perfchecker.core.Folders;
import perfchecker.core.Job;
import perfchecker.core.UserError;
import perfchecker.core.cases.CaseId;
import perfchecker.core.cases.Catalog;
import perfchecker.core.cases.Collector;
import perfchecker.core.cases.Scenario;
import perfchecker.core.catalog.CatalogReader;
import perfchecker.core.discovery.Discoverer;
import perfchecker.core.discovery.Discovery;
import perfchecker.core.discovery.Draft;
import perfchecker.core.discovery.TestCandidate;
import perfchecker.core.measure.Measurement;
import perfchecker.core.report.Phrases;
import perfchecker.core.source.PackageFolder;
import perfchecker.core.usecase.Investigations;
import perfchecker.core.usecase.ScenarioRunner;
import perfchecker.core.usecase.Scenarios;
import perfchecker.julia.environment.Environment;
import perfchecker.julia.runtime.JuliaScripts;

/// Discovers and adopts scenarios with Julia's own parser.
public record ScenarioService(Toolbox tools) implements Scenarios {
    private static final int TRIAL_SAMPLES = 10;

    @Override
    public Discovery discover(Path root, Job job) {
        if (!Files.isDirectory(root)) {
            throw new UserError("There is no folder " + root + ".");
        }
        job.announce("Reading the tests");
        return new Discoverer(Folders.real(root)).discover(files -> scripts().parse(files, job));
    }

    @Override
    public Draft draft(Path root, TestCandidate candidate) {
        String text = "# Made from the test at %s:%d.\n%s"
                .formatted(
                        Phrases.oneLine(candidate.origin().file()),
                        candidate.origin().line(),
                        scripts()
                                .starterScenario(
                                        PackageFolder.read(root).name(), candidate.draft(), candidate.check()));
        String id = candidate.context().isEmpty()
                ? Phrases.cut(Phrases.oneLine(candidate.operation()), 40)
                : candidate.context().getLast();
        String file = "perf/" + PackageSetup.unusedFileName(root.resolve(Catalog.USUAL_PATH), id);
        return new Draft(
                candidate,
                CaseId.of(id),
                file,
                text,
                CatalogReader.USUAL_FACTORY,
                "",
                candidate.fixtures(),
                List.of(),
                List.of());
    }

    @Override
    public Measurement tryDraft(Path root, Draft draft, Job job) {
        Scenario future = draft.toScenario(root);
        Map<String, Object> unsaved = Map.of(
                "text",
                draft.text(),
                "file",
                future.source().toString(),
                "factory",
                future.factory(),
                "parameters",
                future.parameters());
        Path loader = JuliaScripts.install(tools.folders(), ScenarioService.class, "draft.jl");
        var trial = new Scenario(
                future.id(),
                loader,
                CatalogReader.USUAL_FACTORY,
                unsaved,
                List.of(),
                List.of(),
                false,
                future.requirements());
        try (Environment environment = tools.environmentInPlace(root, Set.copyOf(future.requirements()), job)) {
            job.announce("Trying the draft");
            var options = new ScenarioRunner.Options(
                    environment.project(), TRIAL_SAMPLES, 1, Investigations.Scope.USUAL_TIMEOUT);
            return tools.scenarioRunner()
                    .run(trial, Collector.TIMER, options, job)
                    .measurement();
        }
    }

    @Override
    public void adopt(Discovery discovery, Draft draft) {
        tools.useCases().get().setUp().apply(draft.adoption(discovery));
    }

    private SetupScripts scripts() {
        return new SetupScripts(
                tools.supervisor(), tools.folders(), tools.engine().julia(), Map.of());
    }
}
