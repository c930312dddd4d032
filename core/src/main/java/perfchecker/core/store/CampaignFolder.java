package perfchecker.core.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import perfchecker.core.AtomicFiles;
import perfchecker.core.FileProblems;
import perfchecker.core.UserError;
import perfchecker.core.bundle.BundleReader;
import perfchecker.core.campaign.Campaign;
import perfchecker.core.campaign.Gain;
import perfchecker.core.campaign.Paired;
import perfchecker.core.json.CanonicalJson;
import perfchecker.core.json.Json;
import perfchecker.core.sheet.Sheets;
import tools.jackson.databind.JsonNode;

/// The report folder of a campaign. Beside its reports it notes each finished step, with a digest of its inputs.
public record CampaignFolder(Path path) {
    static final String CAMPAIGN = "julia-runtime-campaign";
    private static final String INVESTIGATION = "julia-investigation";
    private static final String RUN_NOTE = "resume-run.json";
    private static final String PAIRS_NOTE = "resume-pairs.json";

    /// Removes the reports of the campaign before, which would pass for those of this one.
    public void begin() {
        ResultFolders.requireWritable(path);
        for (String name : List.of(CAMPAIGN, INVESTIGATION)) {
            remove(path.resolve(name + ".json"));
            remove(path.resolve(name + ".md"));
        }
    }

    public Path reportsOf(String runtimeId) {
        return path.resolve("runtime-" + runtimeId);
    }

    /// The bundle of a run that passed on these inputs, if it is still whole.
    public Optional<Path> earlierBundle(String runtimeId, String inputs) {
        return recall(runtimeId, RUN_NOTE, inputs, note -> {
            Path bundle = reportsOf(runtimeId).resolve(Json.text(note, "bundle"));
            return new BundleReader(bundle).verify().verified() ? bundle : null;
        });
    }

    public void forgetRun(String runtimeId) {
        remove(reportsOf(runtimeId).resolve(RUN_NOTE));
    }

    public void noteRun(String runtimeId, String inputs, Path bundle) {
        Path reports = reportsOf(runtimeId);
        CanonicalJson.save(
                reports.resolve(RUN_NOTE),
                Json.object()
                        .put("inputs", inputs)
                        .put("bundle", reports.relativize(bundle).toString()));
    }

    public Optional<Paired> earlierPairs(String runtimeId, String inputs) {
        return recall(
                runtimeId,
                PAIRS_NOTE,
                inputs,
                note -> new Paired(
                        new JudgementStore().open(Path.of(Json.text(note, "judgement"))),
                        note.path("gains").valueStream().map(Gain::read).toList()));
    }

    public void notePairs(String runtimeId, String inputs, Paired paired) {
        JsonNode note = Json.object()
                .put("inputs", inputs)
                .put("judgement", paired.saved().folder().toString())
                .set("gains", Json.array(paired.gains(), Gain::toJson));
        CanonicalJson.save(reportsOf(runtimeId).resolve(PAIRS_NOTE), note);
    }

    /// Whatever is missing or damaged is measured again.
    private <T> Optional<T> recall(String runtimeId, String name, String inputs, Function<JsonNode, @Nullable T> read) {
        try {
            JsonNode note = Json.read(reportsOf(runtimeId).resolve(name));
            return Json.text(note, "inputs").equals(inputs) ? Optional.ofNullable(read.apply(note)) : Optional.empty();
        } catch (UserError _) {
            return Optional.empty();
        }
    }

    public void write(Campaign campaign) {
        write(INVESTIGATION, campaign.investigation());
        write(CAMPAIGN, campaign.toJson());
    }

    private void write(String name, JsonNode document) {
        AtomicFiles.writeString(path.resolve(name + ".md"), Sheets.of(document).toMarkdown());
        CanonicalJson.save(path.resolve(name + ".json"), document);
    }

    private static void remove(Path file) {
        try {
            Files.deleteIfExists(file);
        } catch (IOException e) {
            throw FileProblems.error("Cannot replace " + file, e);
        }
    }
}
