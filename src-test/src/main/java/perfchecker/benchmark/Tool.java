package perfchecker.benchmark;

import java.io.IOException;

/// A program that compares two versions of a package.
interface Tool {
    /// A finished process and the judgement that it gave, as JSON; empty if it gave none.
    record Answer(Workshop.Timed process, String judgement) {}

    /// Does what a user's earlier runs would have done: builds the baseline and fills the caches.
    void prepare(SamplePackage baseline) throws IOException;

    Answer judge(SamplePackage baseline, SamplePackage candidate) throws IOException;
}
