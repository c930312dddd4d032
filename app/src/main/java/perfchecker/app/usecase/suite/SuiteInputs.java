package perfchecker.app.usecase.suite;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.UUID;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import perfchecker.core.Sha256;
import perfchecker.core.TextFiles;
import perfchecker.core.campaign.Campaign;
import perfchecker.core.json.CanonicalJson;
import perfchecker.core.json.Json;
import perfchecker.core.measure.EnvironmentProvenance;
import perfchecker.core.measure.JuliaRuntime;
import perfchecker.core.revision.Checkout;
import perfchecker.core.source.FileTree;
import perfchecker.core.source.Repository;
import perfchecker.core.suite.TargetKind;
import perfchecker.core.usecase.Suites;
import perfchecker.git.GitRepository;
import tools.jackson.databind.JsonNode;

/// Digests of all that decides what a suite measures, so that an edit is never answered with an old result.
///
/// @param files covers the repositories, or else the folders, of the suite, its workloads and its packages
/// @param whole also covers the Julia, the machine, the plan, the options, each Git target and each dependency
record SuiteInputs(String files, String whole) {
    /// A folder outside Git with more entries than this counts as changed.
    private static final int MOST_ENTRIES = 100_000;

    /// Prepares every target. Files below `reports` do not count.
    static SuiteInputs of(Suites.Request request, SuiteTasks tasks, JuliaRuntime julia, JsonNode build, Path reports) {
        Stream<Path> declared = tasks.assignments().stream()
                .flatMap(one -> Stream.of(
                        one.run().entrypoint().resolveSibling(""),
                        request.root().resolve(one.target().owner().source()),
                        one.target().owner().workerEnvironment()));
        List<Path> results = Stream.of(
                        reports,
                        request.root().resolve("perf/results"),
                        request.root().resolve(Campaign.USUAL_FOLDER))
                .map(SuiteInputs::real)
                .toList();
        String files = Sha256.of(Stream.concat(Stream.of(request.suite().resolveSibling("")), declared)
                .distinct()
                .filter(Files::isDirectory)
                .map(folder -> contentOf(real(folder), file -> results.stream().noneMatch(file::startsWith)))
                .collect(Collectors.joining()));
        JsonNode whole = Json.array()
                .add(files)
                .add(julia.toString())
                .add(build)
                .add(tasks.plan().toJson())
                .add(Json.array(tasks.assignments(), assignment -> describe(tasks.of(assignment))));
        return new SuiteInputs(files, CanonicalJson.digest(whole));
    }

    private static JsonNode describe(Task task) {
        return switch (task) {
            case Task.Settled settled -> Json.array().add(settled.cause());
            case Task.Due due -> {
                EnvironmentProvenance environment = due.target().environment().provenance();
                yield Json.array()
                        .add(due.collector().key())
                        .add(due.workload().options().values())
                        .add(Sha256.ofIfReadable(due.workload().source()))
                        .add(
                                due.run().kind().equals(TargetKind.DEV.key())
                                        ? ""
                                        : Json.text(due.target().code().provenance(), "revision"))
                        .add(environment.preferencesSha256())
                        .add(Json.strings(environment.resolvedPackages()))
                        .add(Json.strings(environment.developmentSources().stream()
                                .map(source -> source.name() + source.sha256())
                                .toList()));
            }
        };
    }

    /// A repository counts whole, since a workload may include any file of it. The folder's own files count even if
    /// Git ignores them.
    private static String contentOf(Path folder, Predicate<Path> counts) {
        if (!GitRepository.holds(folder)) {
            return listing(folder, Integer.MAX_VALUE, counts);
        }
        try (Repository repository = GitRepository.open(folder)) {
            FileTree tree = new Checkout(repository, folder).workTree().files();
            return tree.filter(path -> counts.test(repository.workTree().resolve(path)))
                            .contentKey()
                    + listing(folder, 1, counts);
        }
    }

    private static String listing(Path folder, int depth, Predicate<Path> counts) {
        try (Stream<Path> walk = Files.walk(folder, depth)) {
            List<Path> entries =
                    walk.filter(counts).limit(MOST_ENTRIES + 1L).sorted().toList();
            if (entries.size() <= MOST_ENTRIES) {
                return entries.stream()
                        .filter(Files::isRegularFile)
                        .map(file -> file + "\0" + Sha256.ofIfReadable(file))
                        .collect(Collectors.joining("\n"));
            }
        } catch (IOException | UncheckedIOException _) {
            // What cannot be read may have changed.
        }
        return UUID.randomUUID().toString();
    }

    private static Path real(Path path) {
        try {
            return path.toFile().getCanonicalFile().toPath();
        } catch (IOException e) {
            throw TextFiles.unreadable(path, e);
        }
    }
}
