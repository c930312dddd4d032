package perfchecker.e2e;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import perfchecker.core.Cancellation;
import perfchecker.core.Job;
import perfchecker.core.TextFiles;
import perfchecker.core.UserError;
import perfchecker.core.source.PackageFolder;
import perfchecker.core.usecase.Notebooks;

/// Writing notebooks, and all that is checked before Pluto starts.
class NotebookFilesTest {
    @TempDir
    Path folder;

    private SamplePackage sample;
    private SessionBench bench;
    private Path root;
    private Path notebook;

    @BeforeEach
    void createPackage() {
        sample = new SamplePackage(folder.resolve("Sample é")).source("");
        bench = new SessionBench(folder.resolve("settings"));
        root = PackageFolder.locate(sample.root);
        notebook = root.resolve("perf/notebooks/mine.jl");
    }

    @ParameterizedTest
    @EnumSource(Notebooks.Kind.class)
    void aNewNotebookIsAPlutoFileThatNamesNoPlace(Notebooks.Kind kind) {
        bench.notebooks.create(kind, root, notebook);

        String text = TextFiles.read(notebook);
        assertThat(text)
                .startsWith("### A Pluto.jl notebook ###\n")
                .contains("# " + kind.title())
                .doesNotContain("Sample é", System.getProperty("java.home"), "#%%");
        assertThat(ids(text, "╔═╡ "))
                .isNotEmpty()
                .doesNotHaveDuplicates()
                .containsExactlyInAnyOrderElementsOf(ids(text, "(?:╠═|╟─)"));
        assertThat(text.lines().filter(line -> line.matches("\\s*(using|import) .*")))
                .containsExactly("using Markdown", "using InteractiveUtils");
    }

    private static List<String> ids(String text, String mark) {
        return Pattern.compile("(?m)^# " + mark + "([0-9a-f-]{36})$")
                .matcher(text)
                .results()
                .map(found -> found.group(1))
                .toList();
    }

    @Test
    void theCommandWritesOneAndReplacesNone() {
        assertThat(sample.run("notebook", "new", "--kind=investigation", "perf/notebooks/mine.jl")
                        .exitCode())
                .isZero();
        String first = TextFiles.read(notebook);

        SamplePackage.Run again = sample.run("notebook", "new", "--kind=suite", "perf/notebooks/mine.jl");

        assertThat(again.exitCode()).isEqualTo(2);
        assertThat(again.err()).contains("exists already");
        assertThat(notebook).hasContent(first);
    }

    @Test
    void aNewNotebookNeedsAJuliaNameInsideThePackage() {
        assertThatThrownBy(() -> bench.notebooks.create(Notebooks.Kind.SUITE, root, root.resolve("notes.txt")))
                .hasMessageContaining("must end in .jl");
        assertThatThrownBy(() -> bench.notebooks.create(Notebooks.Kind.SUITE, root, root.resolve("../out.jl")))
                .hasMessageContaining("must be inside");
        assertThat(folder.resolve("out.jl")).doesNotExist();
    }

    @Test
    void onlyWholeNotebooksOfTrustedFoldersOpen() {
        bench.notebooks.create(Notebooks.Kind.SUITE, root, notebook);
        String text = TextFiles.read(notebook);
        sample.write("perf/notebooks/windows.jl", "\uFEFF" + text.replace("\n", "\r\n"))
                .write("perf/notebooks/script.jl", "x = 1\n")
                .write("perf/notebooks/cut.jl", text.substring(0, 500))
                .write("perf/notebooks/merged.jl", text + "<<<<<<< HEAD\n");

        assertThat(bench.notebooks.inPackage(root)).containsExactly(notebook, notebook.resolveSibling("windows.jl"));
        assertThat(refusal("script.jl", Job.unattended())).contains("is no Pluto notebook");
        assertThat(refusal("cut.jl", Job.unattended())).contains("is cut short");
        assertThat(refusal("merged.jl", Job.unattended())).contains("merge conflict");
        assertThat(refusal("mine.jl", Job.unattended())).contains("no folder that you trust");
        assertThat(bench.notebooks.recent(root)).isEmpty();
    }

    @Test
    void plutoIsNotInstalledWithoutAYes() throws IOException {
        bench.trusting(root).notebooks.create(Notebooks.Kind.SUITE, root, notebook);
        Map<Path, String> before = sample.digests();
        var questions = new ArrayList<String>();
        var refusing = new Job(new Cancellation(), _ -> {}, _ -> {}, question -> !questions.add(question));

        assertThat(refusal("mine.jl", refusing)).contains("Pluto, which is not installed", "was not allowed");

        assertThat(questions)
                .singleElement()
                .asString()
                .contains("Pluto.jl 1.x", root.resolve("perf/pluto").toString());
        assertThat(sample.digests()).isEqualTo(before);
        assertThat(bench.notebooks.recent(root)).containsExactly(notebook);
    }

    private String refusal(String name, Job job) {
        return catchThrowableOfType(
                        UserError.class,
                        () -> bench.notebooks.open(root, notebook.resolveSibling(name), false, job, _ -> {}))
                .getMessage();
    }
}
