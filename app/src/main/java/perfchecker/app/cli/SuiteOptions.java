package perfchecker.app.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import perfchecker.core.json.Json;
import perfchecker.core.settings.SuiteSettings;
import perfchecker.core.suite.Candidate;
import perfchecker.core.suite.Policy;
import perfchecker.core.suite.Profile;
import perfchecker.core.suite.Suite;
import perfchecker.core.suite.UiConfig;
import perfchecker.core.usecase.Suites;
import picocli.CommandLine.Option;
import tools.jackson.databind.JsonNode;

/// Which suite, and which of its targets.
final class SuiteOptions {
    @Option(names = "--suite", paramLabel = "FILE", description = "Default: perf/suite.jl.")
    @Nullable
    Path suite;

    @Option(
            names = "--factory",
            paramLabel = "NAME",
            description = "The function that returns the suite. Default: build_suite.")
    String factory = Suite.USUAL_FACTORY;

    @Option(
            names = "--profile",
            paramLabel = "NAME",
            description = "Which releases: quick, ci (the default), historical or release.")
    String profile = Profile.CI.key();

    @Option(
            names = "--config",
            paramLabel = "FILE",
            description = "A UI configuration, with targets, policies and a selection.")
    @Nullable
    Path config;

    @Option(
            names = "--candidate",
            paramLabel = "JSON",
            description = "A Git target: {\"package\":…,\"label\":…,\"revision\":…}. May be repeated.")
    List<String> candidates = new ArrayList<>();

    @Option(
            names = "--comparison",
            paramLabel = "JSON",
            description = "A policy: {\"id\":…,\"feature\":…,\"baselines\":[…],\"candidates\":[…]}. May be repeated.")
    List<String> comparisons = new ArrayList<>();

    @Option(
            names = "--engine",
            paramLabel = "NAME",
            description = "auto, or builtin to measure here even if perf declares PerfChecker.jl.")
    @Nullable
    String engine;

    Suites.Request request(Context context) {
        Path root = context.workingDirectory();
        SuiteSettings settings = SuiteSettings.of(root);
        UiConfig saved = config == null ? UiConfig.blank() : UiConfig.read(config);
        return new Suites.Request(
                root,
                Objects.requireNonNullElse(suite, root.resolve(Suite.USUAL_PATH)),
                factory,
                Profile.named(profile),
                Stream.concat(
                                saved.targets().stream(),
                                parsed(candidates, "--candidate").map(Candidate::read))
                        .toList(),
                Stream.concat(
                                saved.comparisons().stream(),
                                parsed(comparisons, "--comparison").map(Policy::read))
                        .toList(),
                settings.controller(),
                engine == null ? settings.builtin() : SuiteSettings.isBuiltin(engine),
                saved.addedChecks());
    }

    private static Stream<JsonNode> parsed(List<String> values, String option) {
        return values.stream().map(value -> Json.parse(value.getBytes(UTF_8), option));
    }

    /// The selection of the configuration; null without one.
    @Nullable
    List<String> savedRunIds() {
        return config == null ? null : UiConfig.read(config).runIds();
    }
}
