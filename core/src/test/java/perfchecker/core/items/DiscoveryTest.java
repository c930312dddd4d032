package perfchecker.core.items;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import perfchecker.core.AtomicFiles;

/// Which files are searched for items.
class DiscoveryTest {
    @TempDir
    Path root;

    private final List<String> searched = new ArrayList<>();

    private Discovery discover(String... juliaFiles) {
        List.of(juliaFiles).forEach(file -> write(file, ""));
        return Discovery.of(ItemSources.inFolder(root), files -> {
            files.forEach(file -> searched.add(file.path()));
            return files.stream().map(_ -> new Outline(List.of(), null)).toList();
        });
    }

    private void write(String file, String text) {
        AtomicFiles.writeString(root.resolve(file), text);
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            docs/,          docs/a/b.jl,   true
            docs/,          lib/docs/b.jl, true
            /docs/,         lib/docs/b.jl, false
            docs,           docs/b.jl,     false
            b.jl,           a/b.jl,        true
            test/*.jl,      test/a/b.jl,   false
            test/**/*.jl,   test/b.jl,     true
            test/**/*.jl,   test/a/c/b.jl, true
            [!a]?.jl,       bc.jl,         true
            [!a]?.jl,       ac.jl,         false
            {a}.jl,         a.jl,          false
            """)
    void aPatternMatchesTheWholePath(String pattern, String path, boolean matches) {
        assertThat(Glob.of(pattern).matches(path)).isEqualTo(matches);
    }

    @Test
    void everyScopeFileAboveAFileMustAdmitIt() {
        write("JuliaTestItems.toml", "\uFEFFinclude = [\"test/\"]\r\nexclude = [\"slow.jl\"]\r\n");
        write("test/sub/juliatestitems.toml", "include = [\"kept.jl\", \"slow.jl\"]\n");

        Discovery found =
                discover("src/a.jl", "test/a.JL", "test/sub/kept.jl", "test/sub/other.jl", "test/sub/slow.jl");

        assertThat(searched).containsExactly("test/a.JL", "test/sub/kept.jl");
        assertThat(found.problems()).isEmpty();
    }

    @Test
    void aScopeFileThatDoesNotParseHidesNothing() {
        write("JuliaTestItems.toml", "exclude = [\"a.jl\"");

        assertThat(discover("a.jl").problems())
                .singleElement()
                .extracting(Problem::describe)
                .asString()
                .contains("ignored");
        assertThat(searched).containsExactly("a.jl");
    }

    @Test
    void nestedPackagesAreLeftOutButEnvironmentsAreNot() {
        write("lib/Inner/Project.toml", "name = \"Inner\"\nuuid = \"0c1f6a52-5d3e-4b7a-8f19-3a6e2d7c4b90\"\n");
        write("docs/Project.toml", "[deps]\n");

        discover("lib/Inner/test/a.jl", "lib/InnerTools/a.jl", "docs/a.jl", "node_modules/a.jl");

        assertThat(searched).containsExactly("docs/a.jl", "lib/InnerTools/a.jl");
    }
}
