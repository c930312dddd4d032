package perfchecker.core.store;

import java.nio.file.Files;
import java.nio.file.Path;
import perfchecker.core.AtomicFiles;
import perfchecker.core.UserError;
import perfchecker.core.json.CanonicalJson;
import perfchecker.core.report.Report;

/// Where a [Report] goes.
public record ReportFiles(Path folder, String name) {
    public Path json() {
        return folder.resolve(name + ".json");
    }

    public Path markdown() {
        return folder.resolve(name + ".md");
    }

    /// Fails before any work is spent on a report that could not be saved.
    public void check(boolean replace) {
        ResultFolders.requireWritable(folder);
        if (!replace && (Files.exists(json()) || Files.exists(markdown()))) {
            throw new UserError(
                    "%s already holds %s.json or %s.md. Choose another folder, or replace them with --force."
                            .formatted(folder, name, name));
        }
    }

    public static ReportFiles save(Path folder, Report report) {
        var files = new ReportFiles(folder, report.name());
        AtomicFiles.writeString(files.markdown(), report.toMarkdown());
        CanonicalJson.save(files.json(), report.toJson());
        return files;
    }
}
