package perfchecker.core.revision;

import perfchecker.core.judge.JudgedRevision;
import perfchecker.core.source.FileTree;

/// A revision's own files, and how to describe it.
public record Revision(JudgedRevision description, FileTree files) {
    public Revision renamed(String label, String reason) {
        JudgedRevision old = description;
        return new Revision(
                new JudgedRevision(label, old.commit(), old.subject(), old.workTree(), old.dirty(), reason), files);
    }
}
