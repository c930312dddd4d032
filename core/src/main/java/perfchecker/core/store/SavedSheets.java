package perfchecker.core.store;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import perfchecker.core.UserError;
import perfchecker.core.bundle.Provenance;
import perfchecker.core.campaign.Campaign;
import perfchecker.core.json.Json;
import perfchecker.core.sheet.Sheet;
import perfchecker.core.sheet.Sheets;

/// Finds and reads the results that are one JSON file, and no bundle.
public final class SavedSheets {
    /// A larger file is looked into only if it is a campaign's, or the user chose it.
    private static final long LARGEST_LISTED = 256 << 10;

    private static final String SCHEMA_FIELD = "schema_version";

    private SavedSheets() {}

    public static boolean isSheet(Path file) {
        return Sheets.knows(schemaOf(file));
    }

    private static String schemaOf(Path file) {
        if (!file.toString().endsWith(".json") || !Files.isRegularFile(file)) {
            return "";
        }
        try {
            return Json.text(Json.readFields(file, Set.of(SCHEMA_FIELD)), SCHEMA_FIELD);
        } catch (UserError _) {
            return "";
        }
    }

    /// Those directly in a folder. A campaign's lines are part of the campaign, and are not listed again.
    public static List<Path> in(Path folder) {
        return ResultFolders.children(folder).stream()
                .filter(file ->
                        file.toFile().length() <= LARGEST_LISTED || file.endsWith(CampaignFolder.CAMPAIGN + ".json"))
                .filter(file -> {
                    String schema = schemaOf(file);
                    return Sheets.knows(schema) && !schema.equals(Campaign.INVESTIGATION_SCHEMA);
                })
                .toList();
    }

    public static Sheet read(Path file) {
        return Sheets.of(Json.read(file));
    }

    static SavedRun listed(Path file) {
        Sheet sheet = read(file);
        return new SavedRun(file, sheet.title(), writtenAt(file), sheet.standing(), true);
    }

    /// Dates a result that does not say when it was made.
    static String writtenAt(Path result) {
        return Provenance.timestamp(Instant.ofEpochMilli(result.toFile().lastModified()));
    }
}
