package perfchecker.mcp.server;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import perfchecker.core.Job;
import perfchecker.core.UserError;
import perfchecker.core.bisect.BisectRequest;
import perfchecker.core.cases.CaseId;
import perfchecker.core.cases.CaseListing;
import perfchecker.core.cases.Catalog;
import perfchecker.core.cases.Scenario;
import perfchecker.core.cases.Selection;
import perfchecker.core.catalog.CatalogReader;
import perfchecker.core.diagnosis.Analyzer;
import perfchecker.core.diagnosis.Diagnosis;
import perfchecker.core.json.Json;
import perfchecker.core.judge.JudgeRequest;
import perfchecker.core.judge.MeasureOptions;
import perfchecker.core.judge.Shard;
import perfchecker.core.judge.Side;
import perfchecker.core.measure.Metric;
import perfchecker.core.profile.ProfileKind;
import perfchecker.core.usecase.Investigations;
import perfchecker.core.usecase.Profiles;
import perfchecker.core.usecase.UseCases;
import tools.jackson.databind.JsonNode;

/// The tools that start Julia. None takes a path or code, so only the package's own files decide what runs.
record Measuring(UseCases useCases, Path root) {
    JsonNode listCases(Arguments given, Job job) {
        CaseListing listing = useCases.testItems().listAsCases(root, options(given), job);
        String words = given.text("filter").toLowerCase(Locale.ROOT);
        List<CaseListing.Listed> fitting = listing.cases().stream()
                .filter(listed -> Stream.concat(
                                Stream.of(listed.id().label(), Json.key(listed.kind())), listed.tags().stream())
                        .anyMatch(text -> text.toLowerCase(Locale.ROOT).contains(words)))
                .toList();
        return answers(given).cases(fitting, listing.warnings());
    }

    JsonNode judge(Arguments given, Job job) {
        if (given.flag("items") && given.flag("latency")) {
            throw new UserError("`items` measures warmed test items, so leave `latency` out.");
        }
        var request = new JudgeRequest(
                root,
                given.optional("baseline"),
                given.optional("candidate"),
                given.texts("cases"),
                null,
                List.of(),
                given.flag("latency"),
                Shard.WHOLE,
                options(given),
                null,
                given.flag("items"),
                Side.CANDIDATE);
        return answers(given).judgement(useCases.judge().judge(request, job));
    }

    JsonNode profile(Arguments given, Job job) {
        var request = new Profiles.Request(
                root,
                given.optional("revision"),
                given.optional("against"),
                given.text("case"),
                null,
                Json.constant(ProfileKind.class, Objects.requireNonNullElse(given.optional("kind"), "cpu"), "The kind"),
                options(given));
        return answers(given).profile(useCases.profiles().record(request, job));
    }

    JsonNode diagnose(Arguments given, Job job) {
        Path catalog = root.resolve(Catalog.USUAL_PATH);
        if (!Files.exists(catalog)) {
            throw new UserError("diagnose works on scenarios, and the package has no " + Catalog.USUAL_PATH
                    + ". Declare one there, or use profile, which takes any case.");
        }
        List<CaseId> declared = CatalogReader.read(catalog).scenarios().stream()
                .map(Scenario::id)
                .toList();
        Set<CaseId> named = new Selection(given.texts("cases"))
                .apply(declared.stream().map(Selection.Choice::of).toList());
        MeasureOptions options = options(given);
        var scope = new Investigations.Scope(
                catalog,
                declared.stream().filter(named::contains).toList(),
                null,
                options.threads(),
                options.timeout(),
                null);
        List<Analyzer> analyzers =
                given.texts("tools").stream().map(Analyzer::named).distinct().toList();
        Investigations.Saved<Diagnosis> saved =
                useCases.investigations().diagnose(scope, analyzers, given.optional("against"), job);
        return answers(given).diagnosis(saved.folder(), saved.report());
    }

    JsonNode bisect(Arguments given, Job job) {
        Metric metric = switch (given.text("metric")) {
            case "memory" -> Metric.BYTES;
            case "allocations" -> Metric.ALLOCATIONS;
            default -> Metric.TIME;
        };
        var request = new BisectRequest(
                root, given.text("good"), given.optional("bad"), given.text("case"), null, metric, options(given));
        return answers(given).bisection(useCases.bisect().bisect(request, job));
    }

    private MeasureOptions options(Arguments given) {
        return given.over(useCases.settings().load().forFolder(root).options());
    }

    private Answers answers(Arguments given) {
        return new Answers(root, given.page());
    }
}
