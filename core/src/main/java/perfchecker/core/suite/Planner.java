package perfchecker.core.suite;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import perfchecker.core.UserError;
import perfchecker.core.json.CanonicalJson;
import perfchecker.core.json.Json;
import perfchecker.core.json.Toml;
import perfchecker.core.report.Phrases;
import perfchecker.core.source.PackageFolder;
import tools.jackson.databind.node.ObjectNode;

/// Turns a suite into runs. It measures nothing.
///
/// @param registered the versions of a package in the installed registries
public record Planner(Suite suite, Profile profile, SemVer julia, Function<String, List<SemVer>> registered) {
    private static final int MOST_RUNS = 100_000;

    /// What it takes to carry out a planned run.
    ///
    /// @param variant null when the run is unavailable
    public record Assignment(PlannedRun run, Target target, Feature feature, Feature.@Nullable Variant variant) {}

    /// A plan, and its assignments by run id.
    public record Planned(Plan plan, Map<String, Assignment> assignments) {}

    /// Plans with further targets and policies after the suite's own. A target of an unknown package is ignored.
    public Planned plan(List<Candidate> moreTargets, List<Policy> morePolicies) {
        return plan(moreTargets, morePolicies, List.of());
    }

    /// The same, with further checks after each package's own features.
    public Planned plan(List<Candidate> moreTargets, List<Policy> morePolicies, List<AddedCheck> checks) {
        List<Policy> policies = Stream.concat(suite.comparisons().stream(), morePolicies.stream())
                .toList();
        SuiteReader.requireUnique(policies, Policy::id, "Two comparison policies have the id");
        var assignments = new LinkedHashMap<String, Assignment>();
        for (PackageSuite owner : suite.packages()) {
            List<Target> targets = targets(owner, moreTargets);
            List<Feature> features = AddedCheck.featuresOf(owner, checks);
            if (assignments.size() + (long) targets.size() * features.size() > MOST_RUNS) {
                throw new UserError(String.format(Locale.ROOT, "The plan is over the limit of %,d runs.", MOST_RUNS));
            }
            for (Target target : targets) {
                features.stream()
                        .map(feature -> assign(target, feature))
                        .forEach(one -> assignments.put(one.run.id(), one));
            }
        }
        List<PlannedRun> runs =
                assignments.values().stream().map(Assignment::run).toList();
        return new Planned(new Plan(suite.id(), suite.description(), profile, policies, runs), assignments);
    }

    private List<Target> targets(PackageSuite owner, List<Candidate> more) {
        var targets = new ArrayList<Target>();
        for (SemVer version : releases(owner)) {
            List<PackageSpec> pins = owner.releasePins().getOrDefault(version, List.of());
            targets.add(new Target(owner, TargetKind.RELEASE, version.toString(), version, "", "", pins));
        }
        if (profile == Profile.RELEASE) {
            return targets;
        }
        if (owner.includeDev()) {
            SemVer version = currentVersion(owner);
            targets.add(new Target(
                    owner,
                    TargetKind.DEV,
                    "dev@" + version,
                    version,
                    owner.source().toString(),
                    "",
                    owner.devSources()));
        }
        Stream.concat(owner.candidates().stream(), more.stream())
                .filter(candidate -> List.of(owner.id(), owner.name()).contains(candidate.packageName()))
                .forEach(candidate -> targets.add(target(owner, candidate)));
        SuiteReader.requireUnique(targets, Target::label, owner.name() + " has two targets with the label");
        return targets;
    }

    private static Target target(PackageSuite owner, Candidate candidate) {
        return new Target(
                owner,
                TargetKind.CANDIDATE,
                candidate.label(),
                Objects.requireNonNullElseGet(candidate.compatibilityVersion(), () -> currentVersion(owner)),
                candidate.source().isEmpty() ? owner.source().toString() : candidate.source(),
                candidate.revision(),
                candidate.dependencies());
    }

    private List<SemVer> releases(PackageSuite owner) {
        if (profile == Profile.QUICK && owner.includeDev()) {
            return List.of();
        }
        List<SemVer> all = switch (owner.releases()) {
            case PackageSuite.Releases.Listed(List<SemVer> versions) -> ascending(versions);
            case PackageSuite.Releases.Registered(boolean onlyLatest) -> {
                List<SemVer> known = ascending(registered.apply(owner.name()));
                yield onlyLatest ? last(known) : known;
            }
        };
        return switch (profile) {
            case QUICK -> last(all);
            case CI ->
                ascending(all.stream().collect(Collectors.groupingBy(SemVer::series)).values().stream()
                        .flatMap(series -> Stream.of(series.getFirst(), series.getLast()))
                        .toList());
            case HISTORICAL, RELEASE -> all;
        };
    }

    private static List<SemVer> ascending(List<SemVer> versions) {
        return List.copyOf(new TreeSet<>(versions));
    }

    private static List<SemVer> last(List<SemVer> versions) {
        return versions.reversed().stream().limit(1).toList();
    }

    private static SemVer currentVersion(PackageSuite owner) {
        return Stream.of(owner.source(), owner.workerEnvironment())
                .flatMap(folder -> PackageFolder.projectFile(folder).stream())
                .map(file -> Json.text(Toml.read(file), "version"))
                .filter(version -> !version.isEmpty())
                .findFirst()
                .map(SemVer::of)
                .orElseThrow(() ->
                        new UserError("The current version of %s is unknown: add `version` to the Project.toml in %s."
                                .formatted(owner.name(), owner.source())));
    }

    private Assignment assign(Target target, Feature feature) {
        boolean juliaFits = feature.juliaWindow().holds(julia);
        Feature.Variant variant =
                juliaFits ? feature.variantFor(target.version()).orElse(null) : null;
        String key = variant == null ? "" : variant.comparisonKey();
        String reason = "";
        if (variant == null) {
            reason = juliaFits
                    ? "the feature has no variant for version " + target.version()
                    : "the feature does not support Julia " + julia;
        }
        PackageSuite owner = target.owner();
        ObjectNode qualification = Json.object()
                .set("probes", Json.array(feature.probes(), Feature.Probe::toJson))
                .set(
                        "oracle",
                        feature.oracle() == null ? null : feature.oracle().toJson());
        String id =
                CanonicalJson.digest(Json.strings(List.of(suite.id(), owner.id(), feature.id(), target.label(), key)));
        ObjectNode run = Json.object()
                .put("id", id.substring(0, PlannedRun.ID_DIGITS))
                .put("package", owner.name())
                .put("package_id", owner.id())
                .put("feature", feature.id())
                .put("workload", feature.workload())
                .put("description", feature.description())
                .put("backend", feature.plannedBackend())
                .put(
                        "entrypoint",
                        Objects.requireNonNullElse(variant, feature.variants().getFirst())
                                .entrypoint()
                                .toString())
                .put("version", target.label())
                .put("target_kind", target.kind().key())
                .put("target_source", target.source().isEmpty() ? null : Phrases.withoutCredentials(target.source()))
                .put("target_revision", target.revision().isEmpty() ? null : target.revision())
                .put("comparison_key", key)
                .put("status", variant == null ? "unavailable" : "ready")
                .put("reason", reason)
                .set("julia_compatibility", feature.juliaWindow().toJson())
                .set("qualification", qualification);
        return new Assignment(PlannedRun.read(run), target, feature, variant);
    }
}
