package perfchecker.app.cli;

import java.nio.file.Path;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import perfchecker.core.json.Toml;
import perfchecker.core.source.PackageFolder;
import perfchecker.core.usecase.Proposals;
import picocli.CommandLine.Option;

/// Which package a command works on.
final class RootOption {
    @Option(
            names = "--root",
            paramLabel = "DIR",
            description = "The package's folder. Default: the nearest one at or above the working directory.")
    @Nullable
    Path given;

    /// The [#nearest] folder, once nothing in it is half applied.
    Path folder(Context context) {
        Path folder = nearest(context);
        if (Proposals.wasInterrupted(folder)) {
            context.useCases().proposals().recover(folder).ifPresent(context.output()::remark);
        }
        return folder;
    }

    /// The folder given, else the nearest package, else the working directory. It need not hold a package.
    Path nearest(Context context) {
        if (given != null) {
            return given;
        }
        return Stream.iterate(context.workingDirectory(), Objects::nonNull, Path::getParent)
                .filter(folder -> Proposals.wasInterrupted(folder) || holdsPackage(folder))
                .findFirst()
                .orElse(context.workingDirectory());
    }

    /// The real path of the package's folder. Fails, saying why, when it holds none.
    Path packageFolder(Context context) {
        return PackageFolder.locate(folder(context));
    }

    /// The projects in `test`, `perf` and `docs` are environments, which have no `uuid`.
    static boolean holdsPackage(Path folder) {
        return PackageFolder.projectFile(folder)
                .filter(file -> Toml.read(file).has("uuid"))
                .isPresent();
    }
}
