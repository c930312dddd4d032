package perfchecker.app.usecase.advisor;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import perfchecker.core.FileProblems;
import perfchecker.core.UserError;
import perfchecker.core.advisor.Ending;
import perfchecker.core.advisor.ProviderFailure;
import perfchecker.julia.process.Child;
import perfchecker.julia.process.OutputTail;
import perfchecker.julia.process.Supervisor;
import perfchecker.mcp.provider.Host;

/// Runs a provider's programs under the supervisor, so that none outlives the app.
///
/// @param keyVariables the variables that hold the keys of the user's providers
record SupervisedHost(Supervisor supervisor, Path cache, Supplier<List<String>> keyVariables) implements Host {
    private static final int ERROR_CHARACTERS = 2_000;
    private static final Pattern OUR_TOKEN = Pattern.compile("PERFCHECKER_.*(TOKEN|SECRET|KEY).*");

    @Override
    public Running start(List<String> command, Path directory) {
        List<String> keys = keyVariables.get();
        Predicate<String> withheld =
                name -> OUR_TOKEN.matcher(name).matches() || keys.stream().anyMatch(name::equalsIgnoreCase);
        try {
            Child child = supervisor.start(command, directory, Map.of(), withheld);
            return new Supervised(child, OutputTail.follow(child.stderr(), ERROR_CHARACTERS, _ -> {}));
        } catch (UserError e) {
            throw new ProviderFailure(Ending.UNAVAILABLE, String.valueOf(e.getMessage()));
        }
    }

    @Override
    public Path scratchFolder() {
        try {
            return Files.createDirectories(cache.resolve("scratch"));
        } catch (IOException e) {
            throw FileProblems.error("Cannot create a folder in " + cache, e);
        }
    }

    @Override
    public Optional<String> variable(String name) {
        return Optional.ofNullable(System.getenv(name));
    }

    private record Supervised(Child child, OutputTail errorTail) implements Running {
        @Override
        public OutputStream stdin() {
            return child.stdin();
        }

        @Override
        public InputStream stdout() {
            return child.stdout();
        }

        @Override
        public OptionalInt waitFor(Duration timeout) {
            return child.waitFor(timeout) ? OptionalInt.of(child.exitCode()) : OptionalInt.empty();
        }

        @Override
        public String errors() {
            return errorTail.finish();
        }

        @Override
        public boolean kill() {
            return child.kill();
        }
    }
}
