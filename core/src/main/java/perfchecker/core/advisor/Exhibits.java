package perfchecker.core.advisor;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import perfchecker.core.TextFiles;
import perfchecker.core.UserError;
import perfchecker.core.json.CanonicalJson;
import perfchecker.core.json.Json;
import perfchecker.core.judge.Estimate;
import perfchecker.core.judge.Judgement;
import perfchecker.core.judge.Row;
import perfchecker.core.profile.CallProfile;
import perfchecker.core.profile.Site;
import perfchecker.core.report.CaseLine;
import perfchecker.core.report.Phrases;
import tools.jackson.databind.node.ObjectNode;

/// Turns results into evidence. None holds source text, a log or an absolute path, except an attached file's text.
public final class Exhibits {
    private static final int TOP_LINES = 5;
    private static final int ID_DIGITS = 8;
    private static final int MOST_SOURCE_BYTES = 100_000;

    private Exhibits() {}

    /// The worst first. The notes stay behind, since they quote errors.
    public static List<Exhibit> ofVerdicts(Judgement judgement) {
        return CaseLine.of(judgement).stream()
                .map(line -> ofVerdict(judgement, line))
                .toList();
    }

    private static Exhibit ofVerdict(Judgement judgement, CaseLine line) {
        ObjectNode row = Json.object()
                .put("case", line.id().label())
                .put("baseline", judgement.baseline().label())
                .put("candidate", judgement.candidate().label())
                .put("verdict", line.standing().words())
                .put("correctness", line.correctness());
        for (Row measured : line.rows()) {
            Estimate estimate = measured.estimate();
            if (estimate != null) {
                row.put(Json.key(measured.metric()), Phrases.comparison(measured.metric(), estimate));
            }
        }
        String title = line.id().label() + ": " + line.standing().words();
        return exhibit(Exhibit.Kind.VERDICT, line.change().isEmpty() ? title : title + ", time " + line.change(), row);
    }

    /// The lines that cost most.
    public static List<Exhibit> ofProfile(CallProfile profile) {
        return Site.byLine(profile).stream()
                .limit(TOP_LINES)
                .map(site -> ofSite(profile, site))
                .toList();
    }

    private static Exhibit ofSite(CallProfile profile, Site site) {
        String cost = profile.describe(site.value(), profile.stacks().total());
        String place = withoutFolders(site.frame().place());
        ObjectNode row = Json.object()
                .put("profile", withoutFolders(profile.title()))
                .put("function", site.frame().function())
                .put("location", place)
                .put("cost", cost);
        return exhibit(Exhibit.Kind.PROFILE_LINE, site.frame().function() + " at " + place + ": " + cost, row);
    }

    /// A file that the user attached by hand.
    public static Exhibit ofSource(Path root, Path file) {
        String name = String.valueOf(file.startsWith(root) ? root.relativize(file) : file.getFileName())
                .replace(File.separatorChar, '/');
        if (Files.exists(file) && (!Files.isRegularFile(file) || file.toFile().length() > MOST_SOURCE_BYTES)) {
            throw new UserError(name + " is not a text file of at most 100,000 bytes. Paste the part that matters.");
        }
        String text = TextFiles.read(file).replaceFirst("^\uFEFF", "").replace("\r\n", "\n");
        return exhibit(
                Exhibit.Kind.SOURCE, name, Json.object().put("file", name).put("text", text));
    }

    private static Exhibit exhibit(Exhibit.Kind kind, String title, ObjectNode row) {
        String id = Json.key(kind) + "-" + CanonicalJson.digest(row).substring(0, ID_DIGITS);
        return new Exhibit(kind, title, row.put("id", id).put("kind", Json.key(kind)));
    }

    /// Leaves only the file's name of each absolute path, whose folders tell about the user and the computer.
    static String withoutFolders(String text) {
        return text.replaceAll(
                "(?<![^\\s(\\[\"'`=@])(?:~?/|[A-Za-z]:[\\\\/]|\\\\\\\\)(?=\\S)"
                        + "(?:[^\\\\/\\s:]+(?: [^\\\\/\\s:]+){0,3}[\\\\/]){1,64}",
                "");
    }
}
