package perfchecker.app.cli;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import perfchecker.core.AtomicFiles;
import perfchecker.core.CancelledException;
import perfchecker.core.FileProblems;
import perfchecker.core.UserError;
import perfchecker.core.report.Phrases;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/// The two streams, and how a failure reaches them: as a sentence, never a stack trace.
final class Output {
    private static final String LOG_FILE = "last-error.log";

    private final PrintWriter out;
    private final PrintWriter err;
    private final Terminal terminal;
    private final StatusLine status;
    private final Path logFolder;

    Output(PrintWriter out, PrintWriter err, Terminal terminal, Path logFolder) {
        this.out = out;
        this.err = err;
        this.terminal = terminal;
        this.status = new StatusLine(err, terminal);
        this.logFolder = logFolder;
    }

    PrintWriter out() {
        return out;
    }

    PrintWriter err() {
        return err;
    }

    Terminal terminal() {
        return terminal;
    }

    StatusLine status() {
        return status;
    }

    /// Prints a result, which ends in a line feed.
    void result(String text) {
        out.print(text);
        out.flush();
    }

    void path(Path written) {
        result(written.toAbsolutePath() + "\n");
    }

    void verdict(String verdict) {
        result(verdict.toUpperCase(Locale.ROOT) + "\n");
    }

    /// Tells the user something that is no part of the result.
    void remark(String text) {
        text.lines().forEach(status::printAbove);
    }

    void error(String message) {
        remark("PerfChecker: " + message);
    }

    void flush() {
        out.flush();
        err.flush();
    }

    /// Explains a command line that cannot be parsed, and returns the exit code.
    int reportMisuse(ParameterException problem) {
        String command = problem.getCommandLine().getCommandSpec().qualifiedName();
        String message = Objects.requireNonNull(problem.getMessage());
        if (problem instanceof UnmatchedArgumentException unmatched) {
            message = describe(unmatched);
        }
        error(message + "\nSee `" + command + " --help`.");
        return ExitCode.ERROR;
    }

    /// Explains why a command ended early, and returns the exit code.
    int reportFailure(Throwable failure) {
        switch (failure) {
            case CancelledException _ -> {
                remark("Cancelled.");
                return ExitCode.CANCELLED;
            }
            case UserError _ -> error(Objects.requireNonNull(failure.getMessage()));
            case UncheckedIOException _ ->
                error("A file cannot be read or written: " + FileProblems.describe(failure) + ".");
            default -> error("Unexpected error: " + Phrases.oneLine(summary(failure)) + ". " + log(failure));
        }
        return ExitCode.ERROR;
    }

    private static String describe(UnmatchedArgumentException problem) {
        String argument = problem.getUnmatched().getFirst();
        boolean atTop = problem.getCommandLine().getParent() == null;
        String kind = problem.isUnknownOption() ? "Unknown option" : atTop ? "Unknown command" : "Unexpected argument";
        List<String> near = problem.getSuggestions();
        return kind + " '" + argument + "'." + (near.isEmpty() ? "" : " Did you mean " + near.getFirst() + "?");
    }

    private static String summary(Throwable failure) {
        return Objects.requireNonNullElse(
                failure.getMessage(), failure.getClass().getSimpleName());
    }

    private String log(Throwable failure) {
        var trace = new StringWriter();
        failure.printStackTrace(new PrintWriter(trace));
        Path file = logFolder.resolve(LOG_FILE);
        try {
            AtomicFiles.writeString(file, trace.toString());
            return "The details are in " + file;
        } catch (UserError _) {
            return "The details could not be written to " + file;
        }
    }
}
