package perfchecker.packaging;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import perfchecker.app.Wiring;
import perfchecker.app.cli.Cli;
import perfchecker.app.window.FxDesktop;
import perfchecker.core.json.CanonicalJson;
import perfchecker.core.json.Json;
import perfchecker.core.json.Toml;
import perfchecker.core.judge.SavedJudgement;
import perfchecker.core.settings.UserFolders;
import perfchecker.core.source.Repository;
import perfchecker.git.GitRepository;
import perfchecker.git.NewRepository;

/// Does what a comparison does before Julia starts, while the JVM records which classes to keep ready.
public final class TrainingRun {
    private static final List<String> WINDOW_PACKAGES = List.of("perfchecker.app.window.", "perfchecker.charts.");

    private TrainingRun() {}

    /// Takes a scratch folder.
    public static void main(String[] arguments) throws IOException, ClassNotFoundException {
        OwnClasses.load(name -> WINDOW_PACKAGES.stream().noneMatch(name::startsWith));
        readRepository(Files.createTempDirectory(Path.of(arguments[0]), "package"));
        runCommands(Path.of(arguments[0]));
    }

    private static void runCommands(Path scratch) {
        var wiring = new Wiring(UserFolders.under(scratch));
        wiring.useCases().settings().load();
        var unread = new PrintWriter(Writer.nullWriter());
        var cli = new Cli(wiring::useCases, wiring::scenarioRunner, new FxDesktop(wiring::useCases), unread, unread);
        cli.run("--help");
        cli.run("judge", "--help");
        cli.run("verify", scratch.toString());
        for (SavedJudgement saved : wiring.useCases()
                .history()
                .list(wiring.useCases().demo().create().root())) {
            Path bundle = saved.folder().resolve("bundles/baseline");
            cli.run("verify", "--bundle=" + bundle);
            cli.run(
                    "check",
                    "--baseline=" + bundle,
                    "--candidate=" + bundle,
                    "--limit=julia.wall.time=0.05",
                    "--reports=" + scratch.resolve("check"));
        }
    }

    private static void readRepository(Path folder) throws IOException {
        Files.writeString(folder.resolve("Project.toml"), "name = \"Training\"\n[deps]\n");
        try (NewRepository history = NewRepository.init(folder)) {
            history.commitAll("Start", Instant.EPOCH);
        }
        Files.writeString(folder.resolve("untracked.jl"), "");
        try (Repository repository = GitRepository.open(folder)) {
            repository.mergeBase(
                    repository.resolve("HEAD"),
                    repository.defaultBranch().orElseThrow().commit());
            repository.files(repository.resolve("main")).contentKey();
            repository.status();
            String project = repository
                    .snapshotWorkTree(_ -> false)
                    .readText("Project.toml")
                    .orElseThrow();
            String json = CanonicalJson.write(Toml.parse(project, "Project.toml"));
            Json.parse(json.getBytes(StandardCharsets.UTF_8), "project.json");
        }
    }
}
