package perfchecker.benchmark;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import perfchecker.core.AtomicFiles;
import perfchecker.core.TextFiles;
import perfchecker.core.UserError;
import perfchecker.core.cases.CaseId;
import perfchecker.core.cases.Catalog;
import perfchecker.core.catalog.CatalogReader;

/// A package to measure, as text by `/`-separated path. docs/benchmark.md gives the conventions that edits rely on.
record SamplePackage(String name, Map<String, String> files) {
    /// How many inputs each operation works through.
    static final int ROUNDS = 10;

    private static final String UNCALLED_START = "@noinline function never_called(x::Float64)\n";
    private static final String UNCALLED = UNCALLED_START + """
                return x + 1
            end
            precompile(never_called, (Float64,))
            """;

    /// The packages in the folders of `parent`, by name.
    static List<SamplePackage> readAll(Path parent) throws IOException {
        try (Stream<Path> paths = Files.walk(parent)) {
            Map<String, Map<String, String>> byName = paths.filter(Files::isRegularFile)
                    .map(parent::relativize)
                    .collect(Collectors.groupingBy(
                            path -> path.getName(0).toString(),
                            Collectors.toMap(
                                    SamplePackage::withinPackage, path -> TextFiles.read(parent.resolve(path)))));
            return byName.entrySet().stream()
                    .sorted(Map.Entry.comparingByKey())
                    .map(entry -> new SamplePackage(entry.getKey(), entry.getValue()))
                    .toList();
        }
    }

    private static String withinPackage(Path path) {
        return path.subpath(1, path.getNameCount()).toString().replace(File.separatorChar, '/');
    }

    String file(String path) {
        String text = files.get(path);
        if (text == null) {
            throw new UserError("The package " + name + " has no " + path + ".");
        }
        return text;
    }

    String source() {
        return file(sourcePath());
    }

    List<String> cases() {
        return CatalogReader.declaredIds(file(Catalog.USUAL_PATH)).stream()
                .map(CaseId::id)
                .toList();
    }

    SamplePackage withComment(String comment) {
        return withFile(sourcePath(), source() + "# " + comment + "\n");
    }

    SamplePackage withRounds(String id, int rounds) {
        String call = "over(" + id + "_kernel, batch, ";
        return replacing(call + ROUNDS + ")", call + rounds + ")");
    }

    /// Puts a compiled function that no case calls ahead of all others.
    SamplePackage withUncalledFunction() {
        String start = "module " + name + "\n";
        return replacing(start, start + "\n" + UNCALLED);
    }

    /// Lengthens that function, which moves the code behind it.
    SamplePackage withUncalledStatements(int count) {
        String statements = IntStream.rangeClosed(1, count)
                .mapToObj(i -> "    x = x * x + " + i + ".5\n")
                .collect(Collectors.joining());
        return replacing(UNCALLED_START, UNCALLED_START + statements);
    }

    SamplePackage withFile(String path, String text) {
        var changed = new HashMap<>(files);
        changed.put(path, text);
        return new SamplePackage(name, changed);
    }

    /// Writes the files, with either the BenchmarkTools suite or the scenarios.
    void writeTo(Path folder, boolean suite) {
        files.forEach((path, text) -> {
            if (!path.startsWith(suite ? "perf/" : "benchmark/")) {
                AtomicFiles.writeString(folder.resolve(path), text);
            }
        });
    }

    private SamplePackage replacing(String old, String replacement) {
        String text = source();
        if (!text.contains(old) || text.indexOf(old) != text.lastIndexOf(old)) {
            throw new UserError(name + "/" + sourcePath() + " must contain `" + old.strip() + "` exactly once.");
        }
        return withFile(sourcePath(), text.replace(old, replacement));
    }

    private String sourcePath() {
        return "src/" + name + ".jl";
    }
}
