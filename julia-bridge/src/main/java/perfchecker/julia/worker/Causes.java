package perfchecker.julia.worker;

import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import perfchecker.core.measure.Correctness;
import perfchecker.core.measure.Failure;
import perfchecker.core.measure.Status;
import perfchecker.core.report.Units;

/// Turns what a worker said, or how it ended, into a cause that a person can act on.
final class Causes {
    private static final int MAX_LINES = 12;
    private static final int MAX_CHARACTERS = 1500;
    private static final int SIGNAL_OFFSET = 128;
    private static final Map<Integer, String> SIGNALS = Map.of(
            4, "an illegal instruction",
            6, "an abort",
            8, "an arithmetic fault",
            9, "a kill signal, often sent when memory runs out",
            11, "a segmentation fault",
            15, "a termination signal");
    private static final Pattern COLOUR = Pattern.compile("\u001B(\\[[0-9;?]*[A-Za-z]|]8;;.*?\u001B\\\\)");
    private static final Pattern PRINTED_ERROR =
            Pattern.compile("ERROR: (?:LoadError: )*(.*?)(?:\nStacktrace:|\nin expression|\\z)", Pattern.DOTALL);
    private static final Pattern PRINTED_PLACE = Pattern.compile("in expression starting at (.*:\\d+)");

    private static final Pattern MISSING_PACKAGE =
            Pattern.compile("(?s)ArgumentError: Package (\\S+) not found in current path.*?(?= \\(at |\\z)");

    private Causes() {}

    /// The failure for a reply that blames a stage.
    ///
    /// @param log the worker's latest output, where a precompile process leaves its error
    static Failure ofStage(String stage, String cause, String log) {
        String text = shortened(cause);
        return switch (stage) {
            case "availability" -> Failure.certain(Status.UNAVAILABLE, text);
            case "import" ->
                Failure.certain(
                        Status.ERROR,
                        "the package does not load: "
                                + printedError(cause + "\n" + log).orElse(text));
            case "load" -> Failure.certain(Status.ERROR, "the workload does not load: " + text);
            case "factory" -> new Failure(Status.ERROR, Correctness.NOT_CHECKED, "the factory failed: " + text, true);
            case "prepare", "cleanup" ->
                new Failure(Status.INVALID, Correctness.NOT_CHECKED, "`" + stage + "` failed: " + text, true);
            case "item" -> new Failure(Status.INVALID, Correctness.FAILED, "the item failed: " + ofItem(text), true);
            case "operation", "benchmark" ->
                new Failure(Status.INVALID, Correctness.FAILED, "the " + stage + " failed: " + text, true);
            case "verify" ->
                new Failure(Status.INVALID, Correctness.FAILED, "the oracle `verify` failed: " + text, true);
            case "oracle" -> new Failure(Status.INVALID, Correctness.FAILED, "the oracle failed: " + text, true);
            default -> new Failure(Status.ERROR, Correctness.NOT_CHECKED, "the worker failed: " + text, true);
        };
    }

    /// An item's packages belong among the tests' dependencies, where Julia's own advice would not put them.
    static String ofItem(String cause) {
        return MISSING_PACKAGE
                .matcher(cause)
                .replaceAll(
                        "The package $1 is missing. Declare it in test/Project.toml or under [extras], and install it or allow the download.");
    }

    static Failure ofExit(int exitCode, String log) {
        String signal = SIGNALS.get(exitCode - SIGNAL_OFFSET);
        String ending = signal != null
                ? "Julia crashed with " + signal + " (exit code " + exitCode + ")."
                : "Julia exited with code " + exitCode + " before the case was done. Does the code call `exit`?";
        String detail = printedError(log).map(error -> " It printed: " + error).orElse("");
        return new Failure(Status.ERROR, Correctness.NOT_CHECKED, ending + detail, true);
    }

    static Failure ofTimeout(Duration timeout) {
        String waited = Units.time((double) timeout.toNanos());
        return Failure.certain(
                Status.TIMEOUT,
                "it hung or is very slow, and timed out after " + waited + ". Raise the timeout if it needs longer.");
    }

    static Failure ofFlood(long limit) {
        return Failure.certain(
                Status.ERROR,
                "it flooded its output, printing more than " + Units.bytes((double) limit) + " in one step.");
    }

    private static Optional<String> printedError(String output) {
        String plain = COLOUR.matcher(output).replaceAll("");
        Matcher error = PRINTED_ERROR.matcher(plain);
        if (!error.find()) {
            return Optional.empty();
        }
        String text = shortened(error.group(1));
        Matcher place = PRINTED_PLACE.matcher(plain);
        boolean needsPlace = !text.startsWith("ParseError") && place.find(error.start());
        return Optional.of(needsPlace ? text + " (at " + place.group(1) + ")" : text);
    }

    /// Keeps the end as well, where the worker names the file and line.
    private static String shortened(String cause) {
        String whole = COLOUR.matcher(cause).replaceAll("").strip();
        String start = whole.lines().limit(MAX_LINES).collect(Collectors.joining("\n"));
        if (start.length() == whole.length() && whole.length() <= MAX_CHARACTERS) {
            return whole;
        }
        int place = whole.lastIndexOf(" (at ");
        return start.substring(0, Math.min(start.length(), MAX_CHARACTERS)) + " …"
                + (place < 0 ? "" : whole.substring(place));
    }
}
