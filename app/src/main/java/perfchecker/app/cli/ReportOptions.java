package perfchecker.app.cli;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import perfchecker.core.store.JudgementStore;
import picocli.CommandLine.Option;

/// Where a judgement goes.
final class ReportOptions {
    @Option(
            names = "--reports",
            paramLabel = "DIR",
            description = "Where to save the reports and bundles; it must hold none yet. Default: a new folder under "
                    + JudgementStore.HISTORY_PATH + ".")
    @Nullable
    Path folder;

    @Option(names = "--json", description = "Print judgement.json instead of the table.")
    boolean json;
}
