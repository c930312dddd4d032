package perfchecker.app.usecase;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import perfchecker.core.AtomicFiles;
import perfchecker.core.Cancellation;
import perfchecker.core.Job;
import perfchecker.core.UserError;
import perfchecker.core.cases.Collector;
import perfchecker.core.cases.Expression;
import perfchecker.core.catalog.CatalogReader;
import perfchecker.core.usecase.SetUpPackage.FileChange;

class PackageSetupTest {
    private static final String HEADER = "schema_version = \"perfchecker-scenario-catalog/1\"";
    private static final Expression CALL = new Expression("x = 2", "double(x)");
    private static final Job CONSENTING = new Job(new Cancellation(), _ -> {}, _ -> {}, _ -> true);

    private record Example(String setup, String call, String result) {}

    private static SetupFixture fixture;
    private static PackageSetup setup;
    private Path root;
    private Path catalog;

    @BeforeAll
    static void start(@TempDir Path home) {
        fixture = new SetupFixture(home);
        setup = new PackageSetup(
                new SetupScripts(fixture.supervisor, fixture.folders, fixture::julia, fixture.variables));
    }

    @AfterAll
    static void stop() {
        fixture.close();
    }

    @BeforeEach
    void createPackage(@TempDir Path folder) throws IOException {
        root = SetupFixture.tinyPackage(folder.resolve("my $package"));
        catalog = root.resolve("perf/scenarios.toml");
    }

    @Test
    void starterScenariosRunWhateverTheSetup() {
        List<Example> examples = List.of(
                new Example("", "double(state() + prepare())", "22"),
                new Example("x = [1, 2]  # a comment\r\ny = z = 3", "push!(x, y + z)[end] # more", "6"),
                new Example("a, (b, _) = 1, (2, 3); (; c) = (c = 4, d = 5); state::Int = 8", "a + b + c + state", "15"),
                new Example("using Random; const α = 3; struct P; n::Int; end; p = P(α)", "using Printf; p.n", "3"),
                new Example("for i in 1:2; k = i; end; if false; u = 1; end; if true; v = 7; end", "v", "7"),
                new Example("f(n) = n + 1; s = \"a\nb\"; @views w = [1, 2][1:1]", "f(length(s)) + w[1]", "5"));
        for (int i = 0; i < examples.size(); i++) {
            Example example = examples.get(i);
            setup.apply(setup.planScenario(root, "case " + i, new Expression(example.setup(), example.call())));
        }
        String[] sources = CatalogReader.read(catalog).scenarios().stream()
                .map(scenario -> scenario.source().toString())
                .toArray(String[]::new);

        List<String> results = fixture.run(root, """
                for source in ARGS
                    scope = Module()
                    Base.include(scope, source)
                    case = Core.eval(scope, :(make_case(Dict{String,Any}())))
                    state = invokelatest(case.prepare)
                    @assert Base.return_types(case.operation, (typeof(state),)) == [Int]
                    result = invokelatest(case.operation, state)
                    @assert invokelatest(case.verify, state, result)
                    println(result)
                end
                """, sources);

        assertThat(results).isEqualTo(examples.stream().map(Example::result).toList());
    }

    @Test
    void planningRunsNoCodeWritesNothingAndKeepsTheCatalogsText() throws IOException {
        String before = "\uFEFF" + HEADER + "\r\n# mine";
        AtomicFiles.writeString(catalog, before);
        Files.writeString(catalog.resolveSibling("a_b.jl"), "# mine too");

        List<FileChange> plan = setup.planScenario(root, "../A \"b\"", new Expression("exit(9)", "exit(9)"));

        assertThat(plan).extracting(FileChange::file).containsExactly(catalog.resolveSibling("a_b_2.jl"), catalog);
        assertThat(plan.getLast().after())
                .isEqualTo(before + "\r\n\r\n[[scenarios]]\r\nid = \"../A \\\"b\\\"\"\r\nsource = \"a_b_2.jl\"\r\n");
        assertThat(Files.readString(catalog)).isEqualTo(before);
    }

    @Test
    void namesWhatStandsInTheWay() {
        assertRefused(" ", CALL, "name");
        assertRefused("a", new Expression("", " "), "Type the call");
        assertRefused("a", new Expression("x = 1\ny = (", "x"), "setup:2");
        AtomicFiles.writeString(catalog, HEADER + "\n[[scenarios]]\nid = \"a\"\n");
        assertRefused("a", CALL, "already");
        AtomicFiles.writeString(catalog, HEADER + "\nscenarios = []\n");
        assertRefused("a", CALL, "[[scenarios]] blocks");
        AtomicFiles.writeString(catalog, HEADER + "\nroot = \n");
        assertRefused("a", CALL, "scenarios.toml:2");
    }

    @Test
    void writesNothingWhenAFileChangedSinceItWasPlanned() {
        List<FileChange> plan = setup.planScenario(root, "a", CALL);
        AtomicFiles.writeString(catalog, HEADER);

        assertThatThrownBy(() -> setup.apply(plan)).hasMessageContaining("has changed");
        assertThat(plan.getFirst().file()).doesNotExist();
        assertThat(catalog).hasContent(HEADER);
    }

    @Test
    void addsOnlyTheMissingPackagesToAnEnvironment() throws IOException {
        Path project = root.resolve("perf/Project.toml");
        setup.apply(setup.planEnvironment(root, List.of(Collector.TIMER, Collector.CHAIRMARK)));
        Files.writeString(project, "# mine\n" + Files.readString(project) + "\n[compat]\nChairmarks = \"1\"\n");
        List<Collector> both = List.of(Collector.BENCHMARK, Collector.CHAIRMARK);

        setup.apply(setup.planEnvironment(root, both));

        assertThat(project).hasContent("""
                # mine
                [deps]
                BenchmarkTools = "6e4b80f9-dd63-53aa-95a3-0cdb28fa8baf"
                Chairmarks = "0ca39b1e-fe0b-4e98-acfc-b1656634c4de"

                [compat]
                Chairmarks = "1"
                """);
        assertThat(setup.planEnvironment(root, both)).isEmpty();
    }

    @Test
    void installsOnlyWithConsentAndPassesOnWhyPkgFailed() {
        Path manifest = root.resolve("perf/Manifest.toml");
        AtomicFiles.writeString(
                root.resolve("perf/Project.toml"), "[deps]\nSHA = \"ea8e919c-243c-51af-8825-aaa63cd721ce\"\n");

        assertThatThrownBy(() -> setup.installEnvironment(root, Job.unattended()))
                .hasMessageContaining("not allowed");
        assertThat(manifest).doesNotExist();

        setup.installEnvironment(root, CONSENTING);
        assertThat(manifest).content().contains("[[deps.SHA]]");
        assertThat(root.resolve("Manifest.toml")).doesNotExist();

        setup.apply(setup.planEnvironment(root, List.of(Collector.CHAIRMARK)));
        assertThatThrownBy(() -> setup.installEnvironment(root, CONSENTING))
                .isInstanceOf(UserError.class)
                .hasMessageContaining("Chairmarks")
                .hasMessageNotContaining("Stacktrace");
    }

    private void assertRefused(String id, Expression expression, String cause) {
        assertThatThrownBy(() -> setup.planScenario(root, id, expression))
                .isInstanceOf(UserError.class)
                .hasMessageContaining(cause);
    }
}
