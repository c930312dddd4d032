package perfchecker.e2e;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import perfchecker.core.json.Json;
import tools.jackson.databind.JsonNode;

/// Test items on the command line, with real Julia and real Git.
class TestItemsTest {
    private static final String RICH_ITEM = """
            @testmodule Data begin
                const VALUES = collect(1:100)
            end
            @testsnippet Unsorted begin
                values = [3, 1, 2]
            end
            @testitem "rich" tags=[:fast] setup=[Data, Unsorted] begin
                using Helper
                struct Wrapped; value::Int; end
                scaled(x) = factor * x
                factor, (_, unused) = 2, (3, 4)
                const ANSWER = Helper.answer()
                @test values == [3, 1, 2]
                sort!(values)
                @testset "scope $i" for i in 1:2
                    factor = 7
                    @test scaled(Wrapped(i).value) == 2i
                end
                include("more.jl")
                @test_broken sum(Data.VALUES) == 0
                @test readchomp("answer.txt") == string(ANSWER)
                @test ENV["PERFCHECKER_TESTITEM_MODE"] == "performance"
            end
            """;

    @TempDir
    Path folder;

    /// Its tests alone depend on a second package.
    private SamplePackage withRichItem() {
        String helper = "5d1f0c52-83b7-4a49-9c0e-5b7a2de41f00";
        return new SamplePackage(folder)
                .source("work() = spin(200)\nconst CALLS = Ref(0)")
                .write(
                        "test/Project.toml",
                        "[deps]\nHelper = \"" + helper + "\"\n[sources]\nHelper = {path = \"Helper\"}\n")
                .write("test/Helper/Project.toml", "name = \"Helper\"\nuuid = \"" + helper + "\"\n")
                .write("test/Helper/src/Helper.jl", "module Helper\nanswer() = 42\nend\n")
                .write("test/rich.jl", RICH_ITEM)
                .write("test/more.jl", "@test sum(Data.VALUES) == 5050\n")
                .write("test/answer.txt", "42\n");
    }

    private static Map<String, JsonNode> firstSamples(JsonNode run) {
        return run.path("runs")
                .valueStream()
                .collect(Collectors.toMap(
                        entry -> entry.path("item").path("name").stringValue(),
                        entry -> entry.path("samples").path(0)));
    }

    private static List<String> names(JsonNode listing) {
        return listing.path("items")
                .valueStream()
                .map(item -> item.path("name").stringValue())
                .toList();
    }

    @Test
    void listingParsesAndRunsNothing() {
        var sample = new SamplePackage(folder)
                .write("src/Sample.jl", """
                        module Sample
                        write(joinpath(@__DIR__, "ran"), "")
                        "Documented"
                        @testitem "in a module é" begin end
                        begin
                            @testitem "in a block" tags=[:test_only] begin end
                        end
                        if true
                            @testitem "under a condition" begin end
                        end
                        # @testitem "in a comment" begin end
                        text = "@testitem \\"in a string\\" begin end"
                        end
                        """)
                .write("test/a.jl", "\uFEFF# saved on Windows\r\n@testitem \"sum\" tags=[:fast] begin\r\nend\r\n")
                .write("test/broken.jl", "@testitem \"lost\" begin end\n\nf(x)) = 1\n");

        SamplePackage.Run listed = sample.run("testitems", "--list");

        assertThat(listed.exitCode()).as(listed.err()).isZero();
        assertThat(names(listed.json())).containsExactly("in a module é", "sum");
        JsonNode sum = listed.json().path("items").path(1);
        assertThat(sum.path("id").stringValue())
                .isEqualTo("34ca1df21733decd384a27eba19d0bb8abac4b635efa942ddc0ba95103409d48");
        assertThat(sum.path("line").intValue()).isEqualTo(2);
        assertThat(listed.err()).contains("test/broken.jl:3: The file does not parse");

        SamplePackage.Run nothing = sample.run("testitems", "--tags=slow");
        assertThat(nothing.exitCode()).isEqualTo(2);
        assertThat(nothing.err()).contains("No test item fits the tags", "fast");

        sample.write("test/b.jl", "@testitem \"a\" tags=[\"b\"] begin end\n@testitem \"c\" retries=1 begin end\n");
        SamplePackage.Run malformed = sample.run("testitems");
        assertThat(malformed.exitCode()).isEqualTo(2);
        assertThat(malformed.err()).contains("test/b.jl:1", "list of symbols", "test/b.jl:2", "`retries`");
        assertThat(folder.resolve("src/ran")).doesNotExist();
    }

    @Test
    void onlyItemsThatPassAnAssertionAreValidated() throws IOException {
        SamplePackage sample = withRichItem().write("test/others.jl", """
                @testitem "fails" begin
                    @test Sample.work() == 1
                    error("boom")
                end
                @testitem "asserts nothing" default_imports=false begin
                    isdefined(@__MODULE__, :Sample) && error("imported")
                end
                @testitem "skipped" skip=!isdefined(@__MODULE__, :Test) begin
                    @test false
                end
                @testitem "lacks its setup" setup=[Absent] begin end
                """);
        Map<Path, String> before = sample.digests();

        SamplePackage.Run run = sample.run("testitems", "--reports=perf/results/items");

        assertThat(run.exitCode()).as(run.err()).isEqualTo(1);
        assertThat(run.json()
                        .path("runs")
                        .valueStream()
                        .filter(entry -> entry.path("status").stringValue().equals("validated")))
                .map(entry -> entry.path("item").path("name").stringValue())
                .as(run.err())
                .containsExactly("rich");
        Map<String, JsonNode> samples = firstSamples(run.json());
        JsonNode rich = samples.get("rich");
        assertThat(rich.path("passes").intValue()).isEqualTo(6);
        assertThat(rich.path("broken").intValue()).isEqualTo(1);
        assertThat(rich.path("compile_seconds").doubleValue())
                .isPositive()
                .isLessThan(rich.path("seconds").doubleValue());
        assertThat(rich.path("load_seconds").doubleValue()).isPositive();
        assertThat(samples.get("fails").path("message").stringValue()).isEqualTo("boom (at test/others.jl:3)");
        assertThat(run.err())
                .contains(
                        "1 of 5 items correct; failed: 1, skipped: 1, no assertions: 1, not completed: 1. No budget was compared.");
        assertThat(Json.read(folder.resolve("perf/results/items/testitems.json"))
                        .toString())
                .isEqualTo(run.json().toString());
        assertThat(sample.digests()).isEqualTo(before);
        assertThat(sample.run("testitems", "--reports=perf/results/items").err())
                .contains("exists already");
    }

    @Test
    void warmedItemsAreJudgedOnTheCandidatesText() {
        SamplePackage sample = withRichItem().write("test/others.jl", """
                @testitem "works" begin
                    @test Sample.work() == 1
                end
                @testitem "gone" begin end
                """);
        sample.commit("Start");
        sample.source("work() = spin(600)\nconst CALLS = Ref(0)").write("test/others.jl", """
                @testitem "works" begin
                    for _ in 1:2
                        @test Sample.work() == 1
                    end
                end
                @testitem "keeps state" begin
                    (Sample.CALLS[] += 1) == 1 || error("again")
                end
                @testitem "evaluates" begin
                    for i in 1:2
                        @eval chosen(::Val{$i}) = $i
                    end
                end
                """);

        SamplePackage.Run run = sample.judge("--items", "--tolerance=80%");

        assertThat(run.exitCode()).as(run.toString()).isEqualTo(1);
        assertThat(run.verdict("works")).isEqualTo("slower");
        assertThat(run.time("works").path("ratio").doubleValue()).isBetween(2.5, 3.5);
        assertThat(run.time("rich").path("correctness").stringValue()).isEqualTo("passed");
        assertThat(run.notes("rich")).contains("rich.jl:12 is computed once");
        assertThat(run.verdict("gone")).isEqualTo("removed");
        assertThat(run.notes("keeps state")).contains("cannot be warmed", "passes once");
        assertThat(run.notes("evaluates")).contains("cannot be warmed: test/others.jl:10 compiles new code");
    }

    /// The real runner needs the package's test dependencies and itself in the same project.
    @Test
    void countsAgreeWithTestItemRunner() throws Exception {
        String root = System.getenv("PERFCHECKER_TEST_ITEMS_PACKAGE");
        String project = System.getenv("PERFCHECKER_TEST_ITEMS_PROJECT");
        assumeTrue(
                root != null && project != null,
                "PERFCHECKER_TEST_ITEMS_PACKAGE and _PROJECT name no package and no project with TestItemRunner");
        var sample = new SamplePackage(folder).write("counts.jl", """
                using Test, TestItemRunner
                passes(set) = set.n_passed + sum(passes, filter(part -> part isa Test.DefaultTestSet, set.results); init = 0)
                names, sets = Set{String}(), Test.DefaultTestSet[]
                record_set(name; options...) = last(push!(sets, Test.DefaultTestSet(name; options...)))
                TestItemRunner.run_tests(ARGS[1]; filter = item -> (push!(names, item.name); true), testset = record_set)
                write(ARGS[2], join("$(set.description): $(passes(set))\\n" for set in sets if set.description in names))
                """);
        ProcessBuilder real =
                sample.command().command("julia", "--project=" + project, "counts.jl", root, "counts.txt");
        real.redirectErrorStream(true).redirectOutput(folder.resolve("log").toFile());
        assertThat(real.start().waitFor())
                .as(Files.readString(folder.resolve("log")))
                .isZero();

        SamplePackage.Run run = sample.run("testitems", "--root=" + root, "--project=" + project);

        assertThat(run.json().path("runs").valueStream())
                .map(entry -> entry.path("item").path("name").stringValue() + ": "
                        + entry.path("samples").path(0).path("passes"))
                .isNotEmpty()
                .containsExactlyInAnyOrderElementsOf(Files.readAllLines(folder.resolve("counts.txt")));
    }
}
