package perfchecker.app.cli;

import java.nio.file.Path;
import java.util.concurrent.Callable;
import perfchecker.core.bundle.BundleWriter;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        customSynopsis = "perfchecker migrate --source=DIR --destination=DIR",
        sortOptions = false,
        description = {
            "Copy a bundle in canonical form, with digests.",
            "A bundle that fails its own digests is refused."
        },
        footer = """

                Example:
                  perfchecker migrate --source=old/run-1 --destination=new/run-1""")
final class MigrateCommand implements Callable<Integer> {
    private final Context context;

    @Option(names = "--source", required = true, paramLabel = "DIR", description = "The bundle.")
    Path source = Path.of("");

    @Option(
            names = "--destination",
            required = true,
            paramLabel = "DIR",
            description = "A folder that does not exist yet.")
    Path destination = Path.of("");

    MigrateCommand(Context context) {
        this.context = context;
    }

    @Override
    public Integer call() {
        BundleWriter.migrate(source, destination);
        context.output().path(destination);
        return ExitCode.SUCCESS;
    }
}
