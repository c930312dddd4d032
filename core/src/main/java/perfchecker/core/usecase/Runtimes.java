package perfchecker.core.usecase;

import java.nio.file.Path;
import java.util.List;
import perfchecker.core.measure.JuliaRuntime;

/// Finds the Julias of this machine. It installs none.
public interface Runtimes {
    /// Those found besides the one that measures, newest first.
    List<JuliaRuntime> others();

    /// The Julia of a juliaup channel, or at a path that may be relative to `directory`.
    JuliaRuntime select(String selector, Path directory);
}
