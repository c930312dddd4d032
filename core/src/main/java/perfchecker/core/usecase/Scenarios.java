package perfchecker.core.usecase;

import java.nio.file.Path;
import perfchecker.core.Job;
import perfchecker.core.discovery.Discovery;
import perfchecker.core.discovery.Draft;
import perfchecker.core.discovery.TestCandidate;
import perfchecker.core.measure.Measurement;

/// Makes scenarios from a package's tests.
public interface Scenarios {
    /// Reads a folder with Julia's parser, and runs none of its code.
    Discovery discover(Path root, Job job);

    /// A first draft that does what the test does.
    Draft draft(Path root, TestCandidate candidate);

    /// Runs a draft a few times with its oracle. It saves nothing.
    Measurement tryDraft(Path root, Draft draft, Job job);

    /// Saves a draft and appends it to the catalog.
    void adopt(Discovery discovery, Draft draft);
}
