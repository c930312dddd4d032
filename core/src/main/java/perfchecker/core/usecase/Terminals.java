package perfchecker.core.usecase;

import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import perfchecker.core.Job;

/// Julia REPLs in pseudo-terminals.
public interface Terminals {
    /// The Julia project that Debugger.jl is installed in if the user has it nowhere else.
    String DEBUGGER_ENVIRONMENT = "perf/debugger";

    /// What a REPL begins with.
    sealed interface Start {
        record Prompt() implements Start {}

        /// A case of the work tree, as the variables `state` and `operation`.
        record LoadedCase(String label, boolean debug) implements Start {}

        record IncludedFile(Path file, boolean debug) implements Start {}

        default boolean debug() {
            return false;
        }
    }

    /// A running Julia. Closing it ends Julia and all that it started.
    interface Repl extends AutoCloseable {
        InputStream screen();

        OutputStream keyboard();

        void resize(int columns, int rows);

        /// Returns the exit code.
        int awaitExit();

        @Override
        void close();
    }

    /// Starts Julia in the package's project. To debug, it installs an absent Debugger.jl if the job allows that.
    Repl open(Path root, Start start, Job job);

    /// The labels of the work tree's cases. It runs the files that define a suite, and measures nothing.
    List<String> cases(Path root, Job job);

    /// The Julia of new REPLs; empty for the one that measures.
    Optional<Path> julia();

    /// Fails, saying why, unless that is a usable Julia.
    ///
    /// @param executable null for the one that measures
    void chooseJulia(@Nullable Path executable);
}
