package perfchecker.mcp.provider;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.OptionalInt;
import java.util.UUID;
import java.util.concurrent.CompletionException;
import java.util.concurrent.FutureTask;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import perfchecker.core.TextFiles;
import perfchecker.core.UserError;
import perfchecker.core.advisor.CleanupFailure;
import perfchecker.core.advisor.Deadline;
import perfchecker.core.advisor.Ending;
import perfchecker.core.advisor.Offer;
import perfchecker.core.advisor.Prompt;
import perfchecker.core.advisor.Provider;
import perfchecker.core.advisor.ProviderFailure;
import perfchecker.core.advisor.Reply;
import perfchecker.core.json.Json;

/// The Codex CLI, run once for each request. Discovery checks the executable, and asks no model.
final class Codex implements Provider {
    private static final Duration CHECK_TIMEOUT = Duration.ofSeconds(10);
    private static final Duration POLL = Duration.ofMillis(20);
    private static final int MOST_PROMPT_BYTES = 200_000;
    private static final int MOST_OUTPUT_BYTES = 2_000_000;
    private static final int MOST_ANSWER_BYTES = 64_000;
    private static final Pattern VERSION = Pattern.compile("^codex-cli (\\S+)", Pattern.MULTILINE);
    private static final List<String> NEEDED_OPTIONS = List.of(
            "--ephemeral",
            "--sandbox",
            "--output-last-message",
            "--json",
            "--skip-git-repo-check",
            "--ignore-user-config",
            "--ignore-rules");

    private final String executable;
    private final Path root;
    private final Host host;
    private volatile boolean checked;
    private volatile Host.@Nullable Running running;

    private record Finished(int exitCode, String output, String errors) {}

    Codex(String executable, Path root, Host host) {
        this.executable = executable;
        this.root = root;
        this.host = host;
    }

    @Override
    public Offer discover(Deadline deadline) {
        checked = false;
        if (executable.matches("(?i).*\\.(cmd|bat)")) {
            throw new UserError(executable + " needs a shell. Name the codex.exe that it starts.");
        }
        CodexFolders.requireNoProjectSettings(root);
        Matcher version = VERSION.matcher(check(deadline, "--version").output);
        if (!version.find()) {
            throw new UserError(executable + " is not the Codex CLI: its --version does not say codex-cli.");
        }
        requireOptions(check(deadline, "--help"), List.of("--no-daemon"));
        requireOptions(check(deadline, "exec", "--help"), NEEDED_OPTIONS);
        if (check(deadline, "login", "status").exitCode != 0) {
            throw new ProviderFailure(
                    Ending.UNAVAILABLE,
                    "Codex " + version.group(1)
                            + " is not signed in. Run `codex login` in a terminal, then try again.");
        }
        checked = true;
        return new Offer(Json.object().put("name", "codex-cli").put("version", version.group(1)), List.of(), List.of());
    }

    private Finished check(Deadline deadline, String... arguments) {
        return run(List.of(arguments), host.scratchFolder(), "", deadline.ofStep(CHECK_TIMEOUT));
    }

    private static void requireOptions(Finished help, List<String> options) {
        List<String> missing =
                options.stream().filter(option -> !help.output.contains(option)).toList();
        if (!missing.isEmpty()) {
            throw new UserError("This Codex CLI lacks " + String.join(", ", missing) + ". Update it.");
        }
    }

    @Override
    public Reply ask(Prompt prompt, Deadline deadline) {
        String text = prompt.asOneText();
        if (text.getBytes(UTF_8).length > MOST_PROMPT_BYTES) {
            throw new UserError("The prompt is over the limit of 200,000 bytes for Codex. Send less evidence.");
        }
        Path workspace = prompt.workspace();
        CodexFolders.requireNoProjectSettings(root);
        if (workspace != null) {
            CodexFolders.requireCheckout(workspace);
            CodexFolders.requireNoProjectSettings(workspace);
        }
        // Asked for advice in the package's folder, Codex would read source that the user did not attach.
        Path folder = workspace == null ? host.scratchFolder() : workspace;
        Path answer = host.scratchFolder().resolveSibling("codex-answer-" + UUID.randomUUID());
        try {
            Finished finished = run(arguments(workspace != null, folder, answer), folder, text, deadline);
            if (finished.exitCode != 0) {
                String words = finished.errors.isBlank() ? finished.output : finished.errors;
                throw new UserError("Codex ended with exit code " + finished.exitCode + "." + Failures.quoteEnd(words));
            }
            return Reply.of(readAnswer(answer));
        } finally {
            answer.toFile().delete();
        }
    }

    static List<String> arguments(boolean mayEdit, Path folder, Path answer) {
        return Stream.of(
                        List.of("--no-daemon", "exec", "--json", "--ephemeral", "--color", "never"),
                        List.of("--sandbox", mayEdit ? "workspace-write" : "read-only", "-C", folder.toString()),
                        List.of("--skip-git-repo-check", "--ignore-user-config", "--ignore-rules"),
                        List.of("-c", "approval_policy=\"never\"", "--output-last-message", answer.toString(), "-"))
                .flatMap(List::stream)
                .toList();
    }

    private static String readAnswer(Path answer) {
        if (!Files.isRegularFile(answer)) {
            throw new UserError("Codex ended without an answer.");
        }
        if (answer.toFile().length() > MOST_ANSWER_BYTES) {
            throw new UserError("The answer of Codex is over the limit of 64,000 bytes. Ask for a shorter one.");
        }
        return TextFiles.read(answer);
    }

    private Finished run(List<String> arguments, Path directory, String input, Deadline deadline) {
        Host.Running process = host.start(
                Stream.concat(Stream.of(executable), arguments.stream()).toList(), directory);
        running = process;
        Thread.startVirtualThread(() -> feed(process, input));
        var reading = new FutureTask<>(() -> process.stdout().readNBytes(MOST_OUTPUT_BYTES + 1));
        Thread.ofPlatform().daemon().name("Codex output").start(reading);
        try {
            byte[] output = deadline.await(reading);
            if (output.length > MOST_OUTPUT_BYTES) {
                throw new ProviderFailure(Ending.ERROR, "The output of Codex is over the limit of 2,000,000 bytes.");
            }
            OptionalInt exitCode = process.waitFor(POLL);
            for (; exitCode.isEmpty(); exitCode = process.waitFor(POLL)) {
                deadline.check();
            }
            if (!stop()) {
                throw new CleanupFailure(executable);
            }
            return new Finished(exitCode.getAsInt(), new String(output, UTF_8), process.errors());
        } catch (CompletionException e) {
            throw new ProviderFailure(Ending.ERROR, "The output of Codex broke off: " + e.getMessage());
        }
    }

    private static void feed(Host.Running process, String input) {
        try (OutputStream stdin = process.stdin()) {
            stdin.write(input.getBytes(UTF_8));
        } catch (IOException _) {
            // It ended without reading, and its exit code tells why.
        }
    }

    @Override
    public boolean isReady() {
        return checked;
    }

    @Override
    public boolean stop() {
        Host.Running process = running;
        if (process != null && !process.kill()) {
            return false;
        }
        running = null;
        return true;
    }
}
