package perfchecker.core.usecase;

import java.nio.file.Path;
import perfchecker.core.Job;

/// Something that edits files on request.
public interface CodingAgent {
    /// Lets the agent work in `folder`, and returns its own account of what it did.
    ///
    /// @param feedback what was measured of its last try; empty for the first
    String implement(Path folder, String feedback, Job job);
}
