package perfchecker.git;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import org.eclipse.jgit.diff.HistogramDiff;
import org.eclipse.jgit.diff.RawText;
import org.eclipse.jgit.diff.RawTextComparator;
import perfchecker.core.profile.LineEdit;

/// Git's diff of two texts, as line numbers.
public final class LineDiff {
    private LineDiff() {}

    /// A line that was only indented anew is the same line.
    public static List<LineEdit> between(String before, String after) {
        return new HistogramDiff()
                        .diff(
                                RawTextComparator.WS_IGNORE_ALL,
                                new RawText(before.getBytes(UTF_8)),
                                new RawText(after.getBytes(UTF_8)))
                        .stream()
                        .map(edit -> new LineEdit(
                                edit.getBeginA() + 1, edit.getEndA() + 1, edit.getBeginB() + 1, edit.getEndB() + 1))
                        .toList();
    }
}
