package perfchecker.app.cli;

import org.jspecify.annotations.Nullable;
import perfchecker.core.UserError;
import perfchecker.core.cases.Expression;
import picocli.CommandLine.Option;

/// Julia code to measure instead of the package's cases.
final class ExpressionOptions {
    @Option(
            names = "--expr",
            paramLabel = "CODE",
            description = "Measure this Julia code instead of the package's cases.")
    @Nullable
    String code;

    @Option(
            names = "--setup",
            paramLabel = "CODE",
            description = "Julia code that defines the variables of --expr. It is not timed.")
    String setup = "";

    /// Null when the package's own cases are meant.
    @Nullable
    Expression expression() {
        if (code == null && setup.isEmpty()) {
            return null;
        }
        if (code == null || code.isBlank()) {
            throw new UserError("Give the code to measure, as in --setup='x = rand(1000)' --expr='sum(x)'.");
        }
        return new Expression(setup, code);
    }
}
