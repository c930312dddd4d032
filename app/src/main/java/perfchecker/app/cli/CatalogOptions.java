package perfchecker.app.cli;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/// The options that `run` takes for a catalog of scenarios.
final class CatalogOptions {
    static final List<String> NAMES = List.of("--selection", "--project", "--samples", "--threads", "--force");

    @Option(
            names = "--catalog",
            paramLabel = "FILE",
            description = "Run this scenario catalog instead of a suite, and print JSON.")
    @Nullable
    Path catalog;

    @Option(
            names = "--selection",
            paramLabel = "FILE",
            description = "Catalog: a JSON list of {id, implementation} to run, in order.")
    @Nullable
    Path selection;

    @Option(
            names = "--project",
            paramLabel = "DIR",
            description = "Catalog: the Julia project to run in. Default: its root.")
    @Nullable
    Path project;

    @Option(
            names = "--samples",
            paramLabel = "N",
            converter = OptionValues.Count.class,
            description = "Catalog: samples of each scenario. Default: 10.")
    int samples = 10;

    @Option(
            names = "--threads",
            paramLabel = "N",
            converter = OptionValues.Count.class,
            description = "Catalog: Julia threads. Default: 1.")
    int threads = 1;

    @Option(names = "--force", description = "Catalog: replace an earlier run in --reports, with its bundles.")
    boolean force;

    /// PerfChecker.jl takes a root in both forms, and has no use for it once the catalog is named.
    @Option(names = "--root", hidden = true)
    @Nullable
    Path root;

    @Parameters(arity = "0..1", hidden = true)
    @Nullable
    Path positionalRoot;
}
