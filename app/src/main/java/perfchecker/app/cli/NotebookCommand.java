package perfchecker.app.cli;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import perfchecker.core.UserError;
import perfchecker.core.json.Json;
import perfchecker.core.json.TomlText;
import perfchecker.core.source.PackageFolder;
import perfchecker.core.usecase.Notebooks;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        customSynopsis = "perfchecker notebook new --kind=suite|investigation FILE",
        description = {
            "Write a Pluto notebook that measures this package.",
            "It needs only Pluto, and replaces no file."
        },
        footer = """

                Example:
                  perfchecker notebook new --kind=suite perf/notebooks/performance.jl""")
final class NotebookCommand implements Callable<Integer> {
    private final Context context;

    @Parameters(
            index = "0",
            paramLabel = "ACTION",
            description = "new. The cells of a notebook also use describe, job, results and save.")
    String action = "";

    @Parameters(
            index = "1",
            paramLabel = "FILE",
            description = "The new notebook, inside a package. For the other actions, a folder.")
    Path place = Path.of("");

    @Parameters(index = "2..*", hidden = true)
    List<String> rest = new ArrayList<>();

    @Option(names = "--kind", paramLabel = "KIND", description = "suite (the default) or investigation.")
    String kind = "suite";

    NotebookCommand(Context context) {
        this.context = context;
    }

    @Override
    public Integer call() {
        Notebooks notebooks = context.useCases().notebooks();
        if (action.equals("job")) {
            return runJob(notebooks.calls());
        }
        if (rest.size() != (action.equals("save") ? 1 : 0)) {
            throw new UserError(
                    "`notebook " + action + "` takes " + (action.equals("save") ? "two folders." : "one path."));
        }
        switch (action) {
            case "new" -> {
                notebooks.create(kind(), root(), place);
                context.output().path(place);
            }
            case "describe" ->
                print(context.runJob(new JobOptions(), job -> notebooks.calls().describe(kind(), root(), job)));
            case "results" -> print(notebooks.calls().results(place));
            case "save" ->
                context.output()
                        .path(notebooks
                                .calls()
                                .save(place, OptionValues.path(rest.getFirst(), context.workingDirectory())));
            default ->
                throw new UserError(
                        "There is no action \"" + action + "\". `perfchecker notebook new FILE` writes a notebook.");
        }
        return ExitCode.SUCCESS;
    }

    /// Runs another command until the input closes. That is how a notebook cancels on any system, even by dying.
    private int runJob(Notebooks.Calls calls) {
        if (rest.isEmpty()) {
            throw new UserError("`notebook job FOLDER -- COMMAND` needs a command.");
        }
        Thread.ofPlatform().daemon().name("end of input").start(() -> {
            try {
                System.in.transferTo(OutputStream.nullOutputStream());
            } catch (IOException _) {
                // A broken input has ended too.
            }
            context.cancel();
        });
        return calls.runJob(
                root(), place, context.cancellation(), () -> new Cli(context).run(rest.toArray(String[]::new)));
    }

    private Notebooks.Kind kind() {
        return Json.constant(Notebooks.Kind.class, kind, "--kind");
    }

    private Path root() {
        return Stream.iterate(place.normalize(), Objects::nonNull, Path::getParent)
                .filter(RootOption::holdsPackage)
                .findFirst()
                .map(PackageFolder::locate)
                .orElseThrow(() -> new UserError(
                        place + " is not inside a Julia package. A notebook measures the package that it lies in."));
    }

    private void print(Map<String, Object> answer) {
        answer.forEach((key, value) -> context.output().result(key + " = " + TomlText.inline(value) + "\n"));
    }
}
