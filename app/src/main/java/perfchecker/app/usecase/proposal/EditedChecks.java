package perfchecker.app.usecase.proposal;

import java.nio.file.Path;
import java.util.List;
import java.util.TreeMap;
import java.util.TreeSet;
import perfchecker.core.judge.JudgedRevision;
import perfchecker.core.proposal.ChangedFile;
import perfchecker.core.proposal.Checkpoint;
import perfchecker.core.revision.PackagePaths;
import perfchecker.core.revision.Revision;
import perfchecker.core.revision.Workloads;
import perfchecker.core.source.FileTree;
import perfchecker.core.source.Repository;
import perfchecker.core.source.TreeFile;
import perfchecker.git.GitRepository;

/// Finds the edited files by which a patch could pass its own examination.
final class EditedChecks {
    private EditedChecks() {}

    static List<String> among(List<ChangedFile> changes, Path top, Checkpoint checkpoint) {
        var paths = new PackagePaths(top, top.resolve(checkpoint.folder()));
        var edited = new TreeMap<String, TreeFile>();
        changes.stream().flatMap(ChangedFile::paths).forEach(path -> edited.put(path, TreeFile.of("")));
        var flagged = new TreeSet<String>();
        try (Repository repository = GitRepository.open(top)) {
            FileTree saved = repository.files(repository.resolve(checkpoint.commit()));
            var description = new JudgedRevision("checkpoint", checkpoint.commit(), "", false, false, "");
            Workloads.of(new Revision(description, saved), paths)
                    .changedSince(new FileTree(edited))
                    .forEach(file -> flagged.add(
                            new PackagePaths(top, paths.root().resolve(file).normalize()).folder()));
        }
        edited.keySet().stream().filter(PackageTests.filesOf(paths)).forEach(flagged::add);
        changes.stream().filter(EditedChecks::touchesInlineTest).forEach(change -> flagged.add(change.path()));
        return List.copyOf(flagged);
    }

    /// Only a hint for the reviewer, so the text will do.
    private static boolean touchesInlineTest(ChangedFile change) {
        return change.path().endsWith(".jl") && change.diff().contains("@test");
    }
}
