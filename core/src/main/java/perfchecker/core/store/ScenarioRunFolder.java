package perfchecker.core.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import perfchecker.core.AtomicFiles;
import perfchecker.core.UserError;
import perfchecker.core.bundle.Bundle;
import perfchecker.core.bundle.BundleReader;
import perfchecker.core.bundle.BundleWriter;
import perfchecker.core.json.CanonicalJson;
import perfchecker.core.report.ScenarioRunReport;

/// The report folder of a catalog's run: `run.json`, `run.md`, and a bundle named by each run id.
public final class ScenarioRunFolder {
    private static final String JSON = "run.json";
    private static final String MARKDOWN = "run.md";
    private static final Pattern RUN_ID = Pattern.compile("\\p{XDigit}{8}(-\\p{XDigit}{4}){3}-\\p{XDigit}{12}");

    private final Path path;
    private final List<Path> earlierBundles;

    /// Checks the folder before anything is measured.
    ///
    /// @param replace whether an earlier run may be replaced; it stays until [#finish]
    public ScenarioRunFolder(Path path, boolean replace) {
        ResultFolders.requireWritable(path);
        this.path = path;
        this.earlierBundles = ResultFolders.children(path).stream()
                .filter(child -> RUN_ID.matcher(child.getFileName().toString()).matches())
                .filter(child -> !Files.isSymbolicLink(child) && BundleReader.isBundle(child))
                .toList();
        if (!replace && !(earlierBundles.isEmpty() && reportFiles(path).stream().noneMatch(Files::exists))) {
            throw new UserError(path + " already holds a run. Choose another folder, or replace it with --force.");
        }
    }

    public static List<Path> reportFiles(Path folder) {
        return List.of(folder.resolve(JSON), folder.resolve(MARKDOWN));
    }

    /// Writes a bundle at once, so that it survives a later failure.
    public void add(Bundle bundle) {
        BundleWriter.write(bundle, path.resolve(bundle.runId()));
    }

    /// Writes the reports, then removes the bundles of the earlier run, which would spoil a comparison.
    public void finish(ScenarioRunReport report) {
        AtomicFiles.writeString(path.resolve(MARKDOWN), report.toMarkdown());
        CanonicalJson.save(path.resolve(JSON), report.toJson());
        for (Path bundle : earlierBundles) {
            try {
                BundleWriter.delete(bundle);
            } catch (IOException e) {
                throw new UserError("The run is saved, but the earlier bundle " + bundle + " could not be removed.", e);
            }
        }
    }
}
