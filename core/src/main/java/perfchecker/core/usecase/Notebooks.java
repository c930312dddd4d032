package perfchecker.core.usecase;

import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.IntSupplier;
import perfchecker.core.Cancellation;
import perfchecker.core.Job;

/// Pluto notebooks and their sessions.
public interface Notebooks {
    /// The Julia project that holds Pluto and nothing else, relative to the package's folder.
    String ENVIRONMENT = "perf/pluto";

    String USUAL_FOLDER = "perf/notebooks";

    /// What a new notebook is for.
    enum Kind {
        SUITE("Feature suite"),
        INVESTIGATION("Investigation");

        private final String title;

        Kind(String title) {
            this.title = title;
        }

        public String title() {
            return title;
        }
    }

    /// A notebook in a Pluto server of its own.
    interface Session {
        /// The server's root, on 127.0.0.1.
        URI address();

        /// What the server wants as the query parameter `secret`. It must reach no log or file.
        String secret();

        /// The notebook's page, relative to the [#address].
        String page();

        /// Where the notebook is now, since Pluto can move it.
        Path file();

        /// Cancels the notebook's measurements, and returns when they have cleaned up and every process has ended.
        /// Fails, saying what may remain, if that had to be forced.
        void stop();
    }

    /// Writes a new notebook inside a package. It replaces no file.
    void create(Kind kind, Path root, Path file);

    /// Starts Pluto and runs a notebook of a trusted folder. An absent or old Pluto is installed first, if the job
    /// allows the download.
    ///
    /// @param reinstall whether to install Pluto even if it seems to be there
    /// @param onCrash gets a message with the end of the log if the server ends by itself later
    Session open(Path root, Path file, boolean reinstall, Job job, Consumer<String> onCrash);

    /// The notebooks that were opened from a package's window and still exist, newest first.
    List<Path> recent(Path root);

    /// The notebooks in the package's [#USUAL_FOLDER].
    List<Path> inPackage(Path root);

    /// Takes a notebook off the [#recent] list, and leaves its file alone.
    void forget(Path root, Path file);

    /// Opens a web or mail address in the user's default program.
    void browse(URI address);

    /// Opens a file in the user's editor.
    void edit(Path file);

    Calls calls();

    /// What a notebook's cells ask through the command line. Answers are TOML values, which Julia reads unaided.
    interface Calls {
        /// What the selectors offer, and where jobs go. For a suite it evaluates the suite file.
        Map<String, Object> describe(Kind kind, Path root, Job job);

        /// Does `work`, for which a stopping session waits, and notes its exit code in the job's folder.
        int runJob(Path root, Path folder, Cancellation cancellation, IntSupplier work);

        /// The tables, plots and samples of a job that has ended.
        Map<String, Object> results(Path folder);

        /// Copies the reports of a completed job to a new folder in `parent`, which it returns.
        Path save(Path folder, Path parent);
    }
}
