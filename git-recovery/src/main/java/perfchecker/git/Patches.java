package perfchecker.git;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.jgit.diff.DiffEntry;
import org.eclipse.jgit.diff.DiffFormatter;
import org.eclipse.jgit.diff.Edit;
import org.eclipse.jgit.diff.EditList;
import org.eclipse.jgit.lib.Config;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.ObjectReader;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.patch.FileHeader;
import perfchecker.core.proposal.ChangedFile;
import perfchecker.core.proposal.Visible;
import perfchecker.core.report.Units;
import perfchecker.core.source.TreeFile;

/// Two trees' differences, to be read. Applying uses the trees themselves, never this text.
final class Patches {
    private Patches() {}

    static List<ChangedFile> between(Repository git, ObjectId before, ObjectId after) throws IOException {
        var changes = new ArrayList<ChangedFile>();
        var text = new ByteArrayOutputStream();
        try (ObjectReader objects = git.newObjectReader();
                var formatter = new DiffFormatter(text)) {
            // Without the repository's settings and attributes, which could hide an edit.
            formatter.setReader(objects, new Config());
            formatter.setDetectRenames(true);
            formatter.setQuotePaths(false);
            for (DiffEntry entry : formatter.scan(before, after)) {
                text.reset();
                formatter.format(entry);
                changes.add(describe(entry, formatter.toFileHeader(entry), text.toByteArray(), objects));
            }
        }
        changes.sort(Comparator.comparing(ChangedFile::path));
        return changes;
    }

    private static ChangedFile describe(DiffEntry entry, FileHeader header, byte[] patch, ObjectReader objects)
            throws IOException {
        ChangedFile.Kind kind = switch (entry.getChangeType()) {
            case ADD, COPY -> ChangedFile.Kind.ADDED;
            case MODIFY -> ChangedFile.Kind.MODIFIED;
            case DELETE -> ChangedFile.Kind.DELETED;
            case RENAME -> ChangedFile.Kind.RENAMED;
        };
        String path = kind == ChangedFile.Kind.DELETED ? entry.getOldPath() : entry.getNewPath();
        String diff = new String(patch, UTF_8);
        var notes = new ArrayList<String>();
        if (header.getPatchType() != FileHeader.PatchType.UNIFIED) {
            notes.add("A binary file: " + size(entry, DiffEntry.Side.OLD, objects) + " before, "
                    + size(entry, DiffEntry.Side.NEW, objects) + " after.");
        }
        if (!Arrays.equals(diff.getBytes(UTF_8), patch)) {
            notes.add("Some bytes are not UTF-8, so this view is lossy. Apply writes them exactly.");
        }
        if (entry.getChangeType() == DiffEntry.ChangeType.COPY) {
            notes.add("Shown against " + Visible.line(entry.getOldPath()) + ", of which it is a copy.");
        }
        if (entry.getOldMode().getBits() != entry.getNewMode().getBits()) {
            modeNote(entry).ifPresent(notes::add);
        }
        EditList edits = header.toEditList();
        return new ChangedFile(
                kind,
                kind == ChangedFile.Kind.RENAMED ? entry.getOldPath() : path,
                path,
                edits.stream().mapToInt(Edit::getLengthB).sum(),
                edits.stream().mapToInt(Edit::getLengthA).sum(),
                Visible.text(withoutUniformReturns(diff)),
                notes);
    }

    private static Optional<String> modeNote(DiffEntry entry) {
        return switch (StoredFiles.kindOf(entry.getNewMode())) {
            case LINK -> Optional.of("It is a symbolic link.");
            case EXECUTABLE -> Optional.of("It becomes executable.");
            case REGULAR ->
                Optional.of("It is no longer executable.")
                        .filter(_ -> entry.getChangeType() != DiffEntry.ChangeType.DELETE
                                && StoredFiles.kindOf(entry.getOldMode()) == TreeFile.Kind.EXECUTABLE);
        };
    }

    /// A carriage return is shown only where line ends differ.
    private static String withoutUniformReturns(String diff) {
        String hunks = diff.substring(Math.max(0, diff.indexOf("\n@@")));
        boolean uniform = Stream.of(hunks.split("\n", -1))
                .filter(line -> !line.isEmpty() && " +-".indexOf(line.charAt(0)) >= 0)
                .allMatch(line -> line.endsWith("\r"));
        return uniform ? diff.replace("\r\n", "\n") : diff;
    }

    private static String size(DiffEntry entry, DiffEntry.Side side, ObjectReader objects) throws IOException {
        return entry.getMode(side).getBits() == 0
                ? "none"
                : Units.bytes((double) objects.getObjectSize(entry.getId(side).toObjectId(), Constants.OBJ_BLOB));
    }
}
