package perfchecker.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import perfchecker.core.AtomicFiles;
import perfchecker.e2e.SamplePackage.Run;

class RepositoryLayoutTest {
    private static final String SIBLING =
            "name = \"Sibling\"\nuuid = \"7b9e2f10-4c6d-4e8a-b135-9d0f2a6c8e47\"\nversion = \"0.1.0\"\n";

    @TempDir
    Path folder;

    @Test
    void aSiblingComesFromTheSameRevisionUnderAnOddPath() {
        var sample = new SamplePackage(folder.resolve("it's a \"$HOME\" \\ é"), "lib/Sample")
                .write(
                        "Project.toml",
                        SamplePackage.PROJECT + "[deps]\nSibling = \"7b9e2f10-4c6d-4e8a-b135-9d0f2a6c8e47\"\n")
                .write("../Sibling/Project.toml", SIBLING)
                .write("../Sibling/src/Sibling.jl", "module Sibling\nconst COST = 100\nend\n")
                .source("using Sibling\nf() = spin(Sibling.COST)")
                .scenarios("f");
        String base = sample.commit("Start");
        sample.git("switch", "--create", "feature/slow");
        sample.write("../Sibling/src/Sibling.jl", "module Sibling\nconst COST = 200\nend\n")
                .commit("Slow down");
        sample.write("README.md", "Docs").commit("Document");

        Run run = sample.judge();

        assertThat(run.verdict("f")).isEqualTo("slower");
        assertThat(run.json().path("baseline").toString()).contains(base, "merge base with trunk");
    }

    @Test
    void theDefaultBaselineSkipsCommitsThatChangeNoSource() {
        var sample = new SamplePackage(folder).source("f() = 1");
        String first = sample.commit("Start");
        assertThat(sample.judge().json().path("baseline").toString()).contains(first, "no earlier commit");
        String second = sample.source("f() = 2").commit("Change");
        sample.write("Project.toml", SamplePackage.PROJECT.replace("0.1.0", "0.2.0"));
        String head = sample.write("README.md", "Docs").commit("Release");

        assertThat(sample.judge().json().path("baseline").toString())
                .contains(first)
                .doesNotContain(second);
        assertThat(sample.source("f() = 3").judge().json().path("baseline").toString())
                .contains(head);
    }

    @Test
    void anEditedWorkloadCannotFakeAChangeAndIsFlagged() {
        String workload = """
                include("../src/Sample.jl")
                const MICROS = parse(Int, read(joinpath(@__DIR__, "../data/micros.txt"), String))
                make_case(p) = (prepare = () -> %d * MICROS, operation = Sample.spin, verify = (_, _) -> true)
                """;
        var sample = new SamplePackage(folder)
                .source("")
                .write(".gitignore", "data/\n")
                .write("data/micros.txt", "100")
                .write("perf/cases.jl", workload.formatted(1))
                .catalog(SamplePackage.entry("f", "fixtures = [\"../data/micros.txt\"]"));
        sample.commit("Start");
        sample.write("perf/cases.jl", workload.formatted(3));

        Run run = sample.judge();

        assertThat(run.verdict("f")).isEqualTo("same");
        assertThat(run.notes("f")).contains("perf/cases.jl changed");
    }

    @Test
    void anEditDuringTheRunDoesNotLeakIn() {
        var sample = new SamplePackage(folder).scenarios("f");
        String editsTheCheckout = "f() = spin(100)\n__init__() = write(raw\"%s\", \"not Julia (\")"
                .formatted(folder.resolve("perf/cases.jl"));
        sample.source(editsTheCheckout).commit("Start");

        assertThat(sample.judge().verdict("f")).isEqualTo("same");
        assertThat(folder.resolve("perf/cases.jl")).hasContent("not Julia (");
    }

    @Test
    void anInstalledCopyDoesNotShadowTheRevision(@TempDir Path shadow) {
        var sample = new SamplePackage(folder).source("f() = 1").scenarios("f");
        sample.commit("Start");
        AtomicFiles.writeString(shadow.resolve("Sample/Project.toml"), SamplePackage.PROJECT);
        AtomicFiles.writeString(shadow.resolve("Sample/src/Sample.jl"), "module Sample\nf() = 2\nend\n");

        Run run = sample.runWith(
                Map.of(
                        "JULIA_LOAD_PATH",
                        shadow.toString(),
                        "JULIA_PROJECT",
                        shadow.resolve("Sample").toString()),
                "judge",
                "--json",
                "--tolerance=0.9");

        assertThat(run.time("f").path("correctness").stringValue()).isEqualTo("passed");
    }

    @Test
    void aShallowCloneSaysWhatToFetch(@TempDir Path clone) {
        var sample = new SamplePackage(folder).source("f() = 1").scenarios("f");
        sample.commit("Start");
        sample.source("f() = 2 - 1").commit("Change");
        sample.git("clone", "--depth=1", folder.toUri().toString(), clone.toString());

        assertThat(sample.judge("HEAD~1", "--root=" + clone).err()).contains("shallow", "git fetch");
        assertThat(sample.run("bisect", "HEAD~1", "HEAD", "--case=f", "--root=" + clone)
                        .err())
                .contains("shallow");
    }
}
