package perfchecker.app.cli;

import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import perfchecker.core.UserError;
import perfchecker.core.bundle.BundleReader;
import perfchecker.core.json.CanonicalJson;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        customSynopsis = "perfchecker verify --bundle=DIR [--require-integrity=false]",
        sortOptions = false,
        description = {
            "Check that a bundle is whole and unchanged.",
            "Compares each document with the size and SHA-256 in integrity.json, and prints one line of JSON."
        },
        footer = """

                Exit codes: 0 verified, 1 a legacy bundle that was let through, 2 anything else.

                Example:
                  perfchecker verify --bundle=report/bundles/candidate""")
final class VerifyCommand implements Callable<Integer> {
    private final Context context;

    @Option(
            names = "--bundle",
            required = true,
            paramLabel = "DIR",
            description = "The folder that holds manifest.json.")
    Path bundle = Path.of("");

    /// Not a `boolean` that starts true, which the bare option would turn to false.
    @Option(
            names = "--require-integrity",
            description = "With =false, a legacy bundle without integrity.json is no error.")
    @Nullable
    Boolean requireIntegrity;

    VerifyCommand(Context context) {
        this.context = context;
    }

    @Override
    public Integer call() {
        BundleReader.Verification result = new BundleReader(bundle).verify();
        if (!result.verified() && (requireIntegrity == null || requireIntegrity)) {
            throw new UserError(bundle + " has no integrity.json, so it cannot be verified.");
        }
        context.output().result(CanonicalJson.write(result.toJson()) + "\n");
        return result.verified() ? ExitCode.SUCCESS : ExitCode.NEGATIVE;
    }
}
