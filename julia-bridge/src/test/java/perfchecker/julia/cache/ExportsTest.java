package perfchecker.julia.cache;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import perfchecker.core.Folders;
import perfchecker.core.UserError;
import perfchecker.core.settings.UserFolders;
import perfchecker.core.source.FileTree;
import perfchecker.core.source.TreeFile;
import perfchecker.core.source.TreeFile.Kind;

@DisabledOnOs(OS.WINDOWS)
class ExportsTest {
    private static final Map<String, String> FILES =
            Map.of("Project.toml", "name", "src/A.jl", "module", "src/deep/b $'\\.jl", "code", "data/x", "1234");

    @TempDir
    Path home;

    @Test
    void writesFilesModesAndLinks() throws IOException {
        var tree = new FileTree(
                new TreeMap<>(Map.of("bin/run", file("#!", Kind.EXECUTABLE), "link", file("bin/run", Kind.LINK))));
        Path folder = exportAndRelease(tree);

        assertThat(folder.resolve("bin/run")).isExecutable().hasContent("#!");
        assertThat(Files.readSymbolicLink(folder.resolve("link"))).isEqualTo(Path.of("bin/run"));
    }

    @Test
    void restoresWhateverAWorkloadDidAndLeavesTheRestAlone() throws IOException {
        Path outside = Files.createDirectories(home.resolve("outside"));
        Files.writeString(outside.resolve("x"), "mine");
        Path folder = exportAndRelease(tree(FILES));
        FileTime untouched = Files.getLastModifiedTime(folder.resolve("Project.toml"));
        List<String> victims = List.of("src/A.jl", "src/deep", "src", "data", "data/x", "new", "src/new");
        var random = new Random(7);

        for (int round = 0; round < 60; round++) {
            Path victim = folder.resolve(victims.get(random.nextInt(victims.size())));
            Folders.delete(victim);
            switch (random.nextInt(4)) {
                case 0 -> Files.writeString(victim, "4321");
                case 1 -> Files.createSymbolicLink(victim, outside);
                case 2 -> Files.writeString(Files.createDirectory(victim).resolve("inner"), "");
                default -> {}
            }
            assertThat(exportAndRelease(tree(FILES))).isEqualTo(folder);
            assertThat(contents(folder)).isEqualTo(FILES);
        }
        assertThat(Files.getLastModifiedTime(folder.resolve("Project.toml"))).isEqualTo(untouched);
        assertThat(contents(outside)).isEqualTo(Map.of("x", "mine"));
    }

    @Test
    void sharesACleanFolderButNotOneThatARunningWorkloadChanged() throws IOException {
        try (Lease running = exports().export(tree(FILES))) {
            assertThat(IntStream.range(0, 8).parallel().mapToObj(_ -> exportAndRelease(tree(FILES))))
                    .containsOnly(running.folder());

            Path scratch = Files.writeString(running.folder().resolve("scratch"), "needed");

            assertThat(contents(exportAndRelease(tree(FILES)))).isEqualTo(FILES);
            assertThat(scratch).hasContent("needed");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"../escaped", "a/../../escaped", "", "."})
    void refusesAPathThatLeavesTheFolder(String name) {
        assertThatThrownBy(() -> exportAndRelease(tree(Map.of(name, "x")))).isInstanceOf(UserError.class);
        assertThat(home.resolve("cache/exports/escaped")).doesNotExist();
    }

    @Test
    void neverWritesThroughALink() throws IOException {
        Path outside = Files.createDirectories(home.resolve("outside"));
        var link = new FileTree(new TreeMap<>(Map.of("perf", file(outside.toString(), Kind.LINK))));

        Path folder = exportAndRelease(link.overlaidWith(tree(Map.of("perf/w.jl", "work"))));

        assertThat(contents(folder)).isEqualTo(Map.of("perf/w.jl", "work"));
        assertThat(outside).isEmptyDirectory();
    }

    @Test
    void trimsTheLeastRecentlyUsedFirst() throws IOException {
        Path old = exportAndRelease(tree(Map.of("f", "a".repeat(100))));
        Path recent = exportAndRelease(tree(Map.of("f", "b".repeat(100))));
        Path compiled = compiledFile();
        Files.setLastModifiedTime(Lease.useNote(old), FileTime.fromMillis(1000));
        Files.setLastModifiedTime(compiled, FileTime.fromMillis(2000));

        trim(300);
        assertThat(List.of(old, compiled, recent)).allMatch(Files::exists);
        trim(299);
        assertThat(old).doesNotExist();
        assertThat(compiled).exists();
        trim(199);
        assertThat(compiled).doesNotExist();
        assertThat(recent).exists();
    }

    @Test
    void keepsCompiledFilesWhileTheDepotIsLeased() throws IOException {
        Path compiled = compiledFile();
        try (var _ = new CacheLayout(UserFolders.under(home)).leaseDepot()) {
            trim(0);
        }
        assertThat(compiled).exists();
    }

    @Test
    void keepsWhatAnotherProcessLeasedUntilItDies() throws Exception {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        String classPath = System.getProperty("java.class.path");
        Process other = new ProcessBuilder(java, "-cp", classPath, Holder.class.getName(), home.toString()).start();
        try {
            Path folder = Path.of(other.inputReader().readLine());
            assertThat(exportAndRelease(tree(FILES))).isEqualTo(folder);
            trim(0);
            assertThat(contents(folder)).isEqualTo(FILES);

            other.destroyForcibly().waitFor();
            trim(0);
            assertThat(folder).doesNotExist();
        } finally {
            other.destroyForcibly();
        }
    }

    /// Holds a lease until its input ends.
    static final class Holder {
        public static void main(String[] args) throws IOException {
            try (Lease lease = new Exports(UserFolders.under(Path.of(args[0]))).export(tree(FILES))) {
                System.out.println(lease.folder());
                System.in.readAllBytes();
            }
        }
    }

    private Path compiledFile() throws IOException {
        Path folder = new CacheLayout(UserFolders.under(home)).depot().resolve("compiled/v1.12/A");
        return Files.writeString(Files.createDirectories(folder).resolve("slug.ji"), "c".repeat(100));
    }

    private void trim(long limit) {
        new CacheTrimmer(UserFolders.under(home)).trim(limit);
    }

    private Exports exports() {
        return new Exports(UserFolders.under(home));
    }

    private Path exportAndRelease(FileTree tree) {
        try (Lease lease = exports().export(tree)) {
            return lease.folder();
        }
    }

    private static Map<String, String> contents(Path folder) throws IOException {
        var found = new TreeMap<String, String>();
        try (var paths = Files.walk(folder)) {
            for (Path path : paths.toList()) {
                if (!Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS)) {
                    found.put(folder.relativize(path).toString(), Files.readString(path));
                }
            }
        }
        return found;
    }

    private static FileTree tree(Map<String, String> texts) {
        var files = new TreeMap<String, TreeFile>();
        texts.forEach((name, text) -> files.put(name, file(text, Kind.REGULAR)));
        return new FileTree(files);
    }

    private static TreeFile file(String text, Kind kind) {
        return new TreeFile(text, kind, () -> new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8)));
    }
}
