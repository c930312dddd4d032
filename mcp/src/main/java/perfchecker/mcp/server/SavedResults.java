package perfchecker.mcp.server;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import perfchecker.core.UserError;
import perfchecker.core.investigation.SavedReport;
import perfchecker.core.json.Json;
import perfchecker.core.judge.Outcome;
import perfchecker.core.profile.ProfileFiles;
import perfchecker.core.usecase.UseCases;
import tools.jackson.databind.JsonNode;

/// The tool `read_result`: lists and reads what is saved inside the package's folder, and nothing outside it.
record SavedResults(UseCases useCases, Path root) {
    private static final String JUDGEMENT = "judgement.json";

    private record Saved(String kind, Path place, Instant time, String headline) {}

    JsonNode read(Arguments given) {
        var answers = new Answers(root, given.page());
        String name = given.optional("result");
        if (name == null) {
            return given.page()
                    .fill(
                            Json.object(),
                            "results",
                            newestFirst(),
                            saved -> Answers.compact(Json.object()
                                    .put("result", answers.relative(saved.place))
                                    .put("kind", saved.kind)
                                    .put(
                                            "time",
                                            saved.time
                                                    .truncatedTo(ChronoUnit.SECONDS)
                                                    .toString())
                                    .put("headline", saved.headline)));
        }
        Path place = inside(resolve(name));
        if (Files.exists(place.resolve(JUDGEMENT))) {
            inside(place.resolve(JUDGEMENT));
            return answers.judgement(useCases.history().open(place));
        }
        if (Files.isRegularFile(place) && place.toString().endsWith(".speedscope.json")) {
            Path baseline = ProfileFiles.baselineOf(place).map(this::inside).orElse(null);
            return answers.profile(useCases.profiles().open(place, baseline));
        }
        SavedReport report = SavedReport.in(place)
                .filter(SavedReport::hasAnalyses)
                .orElseThrow(() -> unknown(name + " is no judgement, profile or diagnosis."));
        inside(report.file());
        return answers.diagnosis(place, report.diagnosis());
    }

    private List<Saved> newestFirst() {
        Stream<Saved> judgements = useCases.history().list(root).stream()
                .filter(saved -> isInside(saved.folder().resolve(JUDGEMENT)))
                .map(saved -> new Saved(
                        "judgement",
                        saved.folder(),
                        saved.judgement().startedAt(),
                        Outcome.headline(saved.judgement())));
        Stream<Saved> profiles = ProfileFiles.saved(root).stream()
                .filter(file -> isInside(file) && file.toString().endsWith(".profile.speedscope.json"))
                .map(file -> new Saved(
                        "profile", file, Instant.ofEpochMilli(file.toFile().lastModified()), ""));
        Stream<Saved> diagnoses = SavedReport.list(root).stream()
                .filter(report -> report.hasAnalyses() && isInside(report.file()))
                .map(report -> new Saved("diagnosis", report.folder(), report.time(), ""));
        return Stream.of(judgements, profiles, diagnoses)
                .flatMap(saved -> saved)
                .sorted(Comparator.comparing(Saved::time).reversed())
                .toList();
    }

    private Path resolve(String name) {
        try {
            return root.resolve(name).normalize();
        } catch (InvalidPathException e) {
            throw unknown("`result` is no path: " + e.getReason() + ".");
        }
    }

    /// What is absent and what lies outside get one answer, which so tells nothing of other folders.
    private Path inside(Path place) {
        if (!isInside(place)) {
            throw unknown("There is no " + place + " inside the package's folder.");
        }
        return place;
    }

    private boolean isInside(Path place) {
        try {
            return place.startsWith(root) && place.toRealPath().startsWith(root);
        } catch (IOException _) {
            return false;
        }
    }

    private static UserError unknown(String cause) {
        return new UserError(cause + " Call read_result without `result` to list what is saved.");
    }
}
