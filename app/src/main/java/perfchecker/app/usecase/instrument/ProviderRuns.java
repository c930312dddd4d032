package perfchecker.app.usecase.instrument;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import perfchecker.core.FileProblems;
import perfchecker.core.Folders;
import perfchecker.core.Job;
import perfchecker.core.UserError;
import perfchecker.core.bundle.Bundle;
import perfchecker.core.bundle.BundleWriter;
import perfchecker.core.json.Field;
import perfchecker.core.json.Json;
import perfchecker.core.measure.JuliaRuntime;
import perfchecker.core.provider.LiveContract;
import perfchecker.core.provider.LiveGame;
import perfchecker.core.provider.Provider;
import perfchecker.core.provider.ProviderResult;
import perfchecker.core.report.Phrases;
import perfchecker.core.store.Destinations;
import perfchecker.core.store.JudgementStore;
import perfchecker.core.usecase.Providers;
import perfchecker.julia.process.Supervisor;

/// Runs real providers. Each writes into a new folder, so that no earlier file can pass for its result.
record ProviderRuns(Supervisor supervisor, Supplier<JuliaRuntime> julia) implements Providers {
    private static final int ERROR_CHARACTERS = 4096;
    private static final String ORIGIN = "The provider's result";
    private static final String HISTORY_PART = "providers";

    /// How a program ended.
    private sealed interface Ending {}

    private record Wrote(Field payload, Bundle bundle) implements Ending {}

    private record Failed(Instant launched, String cause) implements Ending {}

    @Override
    public Archived run(Provider provider, @Nullable Path reports, Job job) {
        Path folder = Objects.requireNonNullElse(
                reports,
                provider.directory().resolve(JudgementStore.HISTORY_PATH).resolve(HISTORY_PART));
        Destinations.requireFolder(folder);
        Bundle bundle = switch (launch(provider, job)) {
            case Wrote wrote -> wrote.bundle;
            case Failed failed -> ProviderResult.ofFailure(provider, failed.launched, failed.cause);
        };
        JudgementStore.ignoreHistoryIfItHolds(provider.directory(), folder);
        return new Archived(archive(bundle, folder, job), problems(bundle));
    }

    @Override
    public Path live(LiveGame game, String quality, Job job) {
        Provider provider = game.provider(julia.get().executable(), quality);
        Path folder = game.root().resolve(LiveGame.REPORTS);
        Destinations.requireFolder(folder);
        String qualityDigest = game.qualityDigest();
        Wrote result = switch (launch(provider, job)) {
            case Wrote wrote -> wrote;
            case Failed failed -> throw new UserError(failed.cause + "\nNothing was saved.");
        };
        if (!result.bundle.passed()) {
            throw new UserError(String.join("\n", problems(result.bundle)) + "\nNothing was saved.");
        }
        LiveContract.check(result.payload, quality);
        game.requireUnchanged(qualityDigest);
        return archive(result.bundle, folder, job);
    }

    private Ending launch(Provider provider, Job job) {
        try {
            Path scratch = Files.createTempDirectory("perfchecker-provider-");
            try {
                return launch(provider, scratch.resolve("result.json"), job);
            } finally {
                Folders.delete(scratch);
            }
        } catch (IOException e) {
            throw FileProblems.error("Cannot use a temporary folder for the provider's result", e);
        }
    }

    private Ending launch(Provider provider, Path output, Job job) throws IOException {
        job.announce("Running the provider");
        Instant launched = Instant.now();
        var errors = new FirstLines(ERROR_CHARACTERS);
        Map<String, String> variables =
                Map.of(Provider.OUTPUT_VARIABLE, output.toString(), Provider.CASE_VARIABLE, provider.caseId());
        Supervisor.Finished finished = supervisor.run(
                provider.command(), provider.directory(), variables, provider.timeout(), errors.following(job));
        if (finished.timedOut()) {
            return new Failed(
                    launched, "The provider did not finish within " + Phrases.duration(provider.timeout()) + ".");
        } else if (finished.exitCode() != 0) {
            return new Failed(
                    launched,
                    ("The provider ended with exit code " + finished.exitCode() + ". "
                                    + Phrases.withoutCredentials(finished.error()))
                            .strip());
        } else if (!Files.isRegularFile(output)) {
            return new Failed(launched, "The provider wrote no file to the path in " + Provider.OUTPUT_VARIABLE + ".");
        } else if (ProviderResult.predates(Files.getLastModifiedTime(output).toInstant(), launched)) {
            throw new UserError(ORIGIN + " is stale: its file was last written before the provider was started.");
        }
        Field payload = Field.document(ORIGIN, Json.parse(Json.readBytes(output), ORIGIN));
        return new Wrote(
                payload,
                ProviderResult.toBundle(provider, payload, launched, Phrases.withoutCredentials(errors.text())));
    }

    private static Path archive(Bundle bundle, Path folder, Job job) {
        job.cancellation().throwIfRequested();
        Path destination = folder.resolve("run-" + bundle.runId());
        if (Files.exists(destination)) {
            throw new UserError(ORIGIN + " is stale: its `run_id` must be new, but is that of " + destination + ".");
        }
        BundleWriter.writeVerified(bundle, destination);
        return destination;
    }

    private static List<String> problems(Bundle bundle) {
        List<String> errors = bundle.diagnostics().stream()
                .filter(record -> Json.text(record, "severity").equals("error"))
                .map(record -> record.path("message").stringValue("The provider reported an error."))
                .toList();
        return bundle.passed() || !errors.isEmpty()
                ? errors
                : List.of("The provider says that its result is " + Json.text(bundle.manifest(), "state") + ".");
    }
}
