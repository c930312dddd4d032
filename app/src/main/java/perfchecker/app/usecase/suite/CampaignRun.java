package perfchecker.app.usecase.suite;

import static java.util.Objects.requireNonNull;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import perfchecker.app.usecase.compare.Engine;
import perfchecker.core.CancelledException;
import perfchecker.core.Job;
import perfchecker.core.Progress;
import perfchecker.core.Sha256;
import perfchecker.core.UserError;
import perfchecker.core.campaign.Campaign;
import perfchecker.core.campaign.Paired;
import perfchecker.core.campaign.RuntimeComparison;
import perfchecker.core.campaign.RuntimeRun;
import perfchecker.core.compare.Limits;
import perfchecker.core.json.Json;
import perfchecker.core.measure.JuliaRuntime;
import perfchecker.core.report.Phrases;
import perfchecker.core.store.CampaignFolder;
import perfchecker.core.store.JudgementStore;
import perfchecker.core.store.SavedRuns;
import perfchecker.core.store.SuiteReportFolder;
import perfchecker.core.suite.Planner;
import perfchecker.core.suite.SuiteEvent;
import perfchecker.core.usecase.Campaigns;
import perfchecker.core.usecase.Suites;
import perfchecker.julia.control.Both;
import perfchecker.julia.worker.Launch;
import tools.jackson.databind.JsonNode;

/// One campaign: the suite under each Julia in turn, then each candidate against the baseline in pairs.
final class CampaignRun {
    private final Instant startedAt = Instant.now();
    private final CampaignService service;
    private final Campaigns.Request request;
    private final Job job;
    private final CampaignFolder folder;
    private final Map<String, Finished> finished = new HashMap<>();
    private int stepsDone;

    /// What a comparison needs of a run that passed.
    private record Finished(JuliaRuntime julia, Planner.Planned planned, SuiteInputs inputs, Path bundle) {}

    /// A Julia that has answered.
    private record Entrant(String id, String selector, JuliaRuntime julia, JsonNode build) {}

    CampaignRun(CampaignService service, Campaigns.Request request, Job job) {
        this.service = service;
        this.request = request;
        this.job = job;
        this.folder = new CampaignFolder(request.reports());
    }

    Campaign run() {
        if (!Files.isRegularFile(request.suite().suite())) {
            throw new UserError(
                    "--suite must name a file, and " + request.suite().suite() + " is none.");
        }
        folder.begin();
        JudgementStore.ignoreHistoryIfItHolds(request.suite().root(), request.reports());
        report("running");
        var runs = new ArrayList<>(List.of(step(runUnder(RuntimeRun.BASELINE, request.baseline()))));
        var comparisons = new ArrayList<RuntimeComparison>();
        for (String selector : request.candidates()) {
            runs.add(step(runUnder("candidate_" + runs.size(), selector)));
            comparisons.add(step(compare(runs.getFirst(), runs.getLast())));
        }
        var campaign = new Campaign(
                UUID.randomUUID(),
                request.suite().suite(),
                request.suite().profile(),
                startedAt,
                Instant.now(),
                runs,
                comparisons,
                warnings());
        folder.write(campaign);
        report(campaign.passed() ? "complete" : "failed");
        return campaign;
    }

    private <T> T step(T result) {
        stepsDone++;
        report("running");
        return result;
    }

    private void report(String state) {
        job.progress()
                .accept(new Progress.Stepping(SuiteEvent.campaign(
                        state, stepsDone, 1 + 2 * request.candidates().size())));
    }

    private List<String> warnings() {
        boolean edited = finished.values().stream()
                        .map(one -> one.inputs.files())
                        .distinct()
                        .count()
                > 1;
        return edited
                ? List.of(
                        "Files changed between the runs, so their bundles may be of different code. The two sides of each paired verdict ran the same.")
                : List.of();
    }

    private RuntimeRun runUnder(String id, String selector) {
        Entrant entrant;
        try {
            JuliaRuntime julia = selector.isEmpty()
                    ? service.engine().julia().get()
                    : service.locator().select(selector, request.suite().root());
            entrant = new Entrant(
                    id, selector, julia, service.probe().ask(julia, job).path("build"));
        } catch (UserError e) {
            return new RuntimeRun(
                    id,
                    selector,
                    null,
                    Json.object(),
                    RuntimeRun.Ending.PROBE_ERROR,
                    folder.reportsOf(id),
                    null,
                    Duration.ZERO,
                    false,
                    String.valueOf(e.getMessage()));
        }
        Instant start = Instant.now();
        try (var deadline = new Deadline(job, request.timeout())) {
            return measure(entrant, start, deadline.job());
        } catch (CancelledException _) {
            job.cancellation().throwIfRequested();
            return ended(
                    entrant,
                    start,
                    RuntimeRun.Ending.TIMEOUT,
                    null,
                    "The suite did not finish within " + Phrases.duration(request.timeout()) + ".");
        } catch (UserError e) {
            if (job.cancellation().isRequested()) {
                // A cleanup that failed after the cancel.
                throw e;
            }
            return ended(entrant, start, RuntimeRun.Ending.EXECUTION_ERROR, null, String.valueOf(e.getMessage()));
        }
    }

    private RuntimeRun measure(Entrant entrant, Instant start, Job limited) {
        Engine engine = service.engine().under(entrant.julia);
        limited.announce("Planning under Julia " + entrant.julia.version());
        Planner.Planned planned = SuiteService.planHere(engine, request.suite(), limited);
        var tasks = new SuiteTasks(engine, planned, request.suite().root(), null, Launch.CompiledCode.IMAGE, limited);
        try (var run = new SuiteRun(engine, tasks, null, limited)) {
            SuiteInputs inputs =
                    SuiteInputs.of(request.suite(), tasks, entrant.julia, entrant.build, request.reports());
            Optional<Path> earlier =
                    request.resume() ? folder.earlierBundle(entrant.id, inputs.whole()) : Optional.empty();
            if (earlier.isPresent()) {
                finished.put(entrant.id, new Finished(entrant.julia, planned, inputs, earlier.get()));
                return new RuntimeRun(
                        entrant.id,
                        entrant.selector,
                        entrant.julia,
                        entrant.build,
                        RuntimeRun.Ending.PASSED,
                        folder.reportsOf(entrant.id),
                        earlier.get(),
                        Duration.ZERO,
                        true,
                        "");
            }
            var reports = new SuiteReportFolder(folder.reportsOf(entrant.id));
            folder.forgetRun(entrant.id);
            reports.removeReports();
            Suites.Ending ending = SuiteService.measure(run, reports, Limits.NONE);
            Path bundle = requireNonNull(ending.bundle());
            if (!ending.passed()) {
                return ended(entrant, start, RuntimeRun.Ending.FAILED, bundle, String.join("\n", ending.remarks()));
            }
            folder.noteRun(entrant.id, inputs.whole(), bundle);
            finished.put(entrant.id, new Finished(entrant.julia, planned, inputs, bundle));
            return ended(entrant, start, RuntimeRun.Ending.PASSED, bundle, "");
        }
    }

    private RuntimeRun ended(
            Entrant entrant, Instant start, RuntimeRun.Ending ending, @Nullable Path bundle, String cause) {
        return new RuntimeRun(
                entrant.id,
                entrant.selector,
                entrant.julia,
                entrant.build,
                ending,
                folder.reportsOf(entrant.id),
                bundle,
                Duration.between(start, Instant.now()),
                false,
                cause);
    }

    private RuntimeComparison compare(RuntimeRun baseline, RuntimeRun candidate) {
        Finished before = finished.get(baseline.id());
        Finished after = finished.get(candidate.id());
        if (before == null || after == null) {
            return RuntimeComparison.unavailable(
                    candidate, "The suite did not pass under " + (before == null ? baseline : candidate).title() + ".");
        }
        String inputs = Sha256.of(before.inputs.whole() + after.inputs.whole() + request.pairing());
        Optional<Paired> earlier = baseline.reused() && candidate.reused()
                ? folder.earlierPairs(candidate.id(), inputs)
                : Optional.empty();
        Paired paired = earlier.orElseGet(() -> pair(new Both<>(before, after)));
        folder.notePairs(candidate.id(), inputs, paired);
        return RuntimeComparison.of(
                candidate, paired, SavedRuns.read(before.bundle), SavedRuns.read(after.bundle), request.limits());
    }

    private Paired pair(Both<Finished> runs) {
        try (SuiteTasks before = tasksInPairs(runs.baseline());
                SuiteTasks after = tasksInPairs(runs.candidate())) {
            return new PairedSuite(
                            service.engine(),
                            Both.of(side -> runs.on(side).julia),
                            new Both<>(before, after),
                            request.suite().root(),
                            request.pairing(),
                            job)
                    .judge();
        }
    }

    private SuiteTasks tasksInPairs(Finished run) {
        return new SuiteTasks(
                service.engine().under(run.julia),
                run.planned,
                request.suite().root(),
                null,
                Launch.CompiledCode.FRESH,
                job);
    }
}
