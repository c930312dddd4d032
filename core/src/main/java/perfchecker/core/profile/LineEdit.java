package perfchecker.core.profile;

import java.util.List;

/// A stretch of lines that a change replaced by another. Lines count from 1, and each stretch ends before its `End`.
public record LineEdit(int oldStart, int oldEnd, int newStart, int newEnd) {

    /// Where an old line is now. A replaced one is taken for its counterpart in the new stretch.
    ///
    /// @param edits in the order of the file
    static int follow(List<LineEdit> edits, int oldLine) {
        int shift = 0;
        for (LineEdit edit : edits) {
            if (oldLine >= edit.oldEnd) {
                shift = edit.newEnd - edit.oldEnd;
            } else if (oldLine >= edit.oldStart) {
                return edit.newStart
                        + Math.clamp(oldLine - edit.oldStart, 0, Math.max(0, edit.newEnd - edit.newStart - 1));
            }
        }
        return oldLine + shift;
    }

    boolean wrote(int newLine) {
        return newLine >= newStart && newLine < newEnd;
    }
}
