/// Reads Git repositories with JGit; start at [GitRepository]. Reading writes nothing and runs no hook or filter.
/// Content that the clone lacks (a submodule, an LFS object) is an error only when that file is opened.
/// [Checkpoints] alone writes to a user's repository: objects, refs under `refs/perfchecker/`, and applied files.
@NullMarked
package perfchecker.git;

import org.jspecify.annotations.NullMarked;
