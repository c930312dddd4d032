package perfchecker.core.discovery;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import perfchecker.core.FileProblems;
import perfchecker.core.Folders;
import perfchecker.core.Sha256;
import perfchecker.core.UserError;
import perfchecker.core.cases.Scenario;
import perfchecker.core.catalog.CatalogReader;
import perfchecker.core.json.Json;
import tools.jackson.databind.JsonNode;

/// Makes one discovery of a folder.
public final class Discoverer {
    private static final Set<String> SKIPPED = Set.of(".git", ".lab", "node_modules", "results", "build", "compiled");
    private static final long LARGEST_CORPUS = 5_000_000;

    private final Path root;
    private final List<Warning> warnings = new ArrayList<>();
    private final Map<String, String> fixtures = new TreeMap<>();
    private final Map<String, String> fingerprints = new TreeMap<>();

    /// `root` is a real path.
    public Discoverer(Path root) {
        this.root = root;
    }

    /// `parser` gives the `tests`, `functions`, `strings` and `warnings` of each Julia file, in order.
    public Discovery discover(Function<List<Path>, JsonNode> parser) {
        List<Path> files = walk(root).toList();
        // Hashes come first, so that an edit made meanwhile shows as stale.
        files.forEach(this::fingerprint);
        List<Path> sources =
                files.stream().filter(file -> file.toString().endsWith(".jl")).toList();
        JsonNode parsed = parser.apply(sources);
        var candidates = new ArrayList<TestCandidate>();
        IntStream.range(0, sources.size())
                .forEach(index -> candidates.addAll(candidates(sources.get(index), parsed.path(index))));
        List<Declared> declared = files.stream()
                .filter(file -> file.endsWith("scenarios.toml"))
                .flatMap(catalog ->
                        declared(
                                catalog,
                                source -> parsed.path(sources.indexOf(source)).path("functions"))
                                .stream())
                .toList();
        List<CiJob> jobs = files.stream()
                .filter(Discoverer::isWorkflow)
                .flatMap(file -> CiJob.read(file, relative(file), warnings::add).stream())
                .toList();
        List<JsonNode> corpora = fixtures.keySet().stream()
                .flatMap(file -> corpus(file).stream())
                .toList();
        return new Discovery(root, declared, candidates, fixtures, corpora, jobs, warnings, fingerprints, null);
    }

    private Stream<Path> walk(Path folder) {
        try {
            return Folders.children(folder).stream().sorted().flatMap(child -> {
                if (Folders.isFolder(child)) {
                    return SKIPPED.contains(String.valueOf(child.getFileName())) ? Stream.empty() : walk(child);
                }
                boolean wanted =
                        child.toString().endsWith(".jl") || child.endsWith("scenarios.toml") || isWorkflow(child);
                return wanted && Files.isRegularFile(child, LinkOption.NOFOLLOW_LINKS) && Files.isReadable(child)
                        ? Stream.of(child)
                        : Stream.empty();
            });
        } catch (IOException e) {
            warnings.add(
                    new Warning(relative(folder), 0, "This folder cannot be read: " + FileProblems.describe(e) + "."));
            return Stream.empty();
        }
    }

    private static boolean isWorkflow(Path file) {
        return file.resolveSibling("").endsWith("workflows") && file.toString().matches("(?s).*\\.ya?ml");
    }

    private List<TestCandidate> candidates(Path source, JsonNode facts) {
        String file = relative(source);
        facts.path("warnings")
                .forEach(warning -> warnings.add(
                        new Warning(file, warning.path("line").intValue(), Json.text(warning, "message"))));
        List<String> named = Json.toStrings(facts.path("strings")).stream()
                .map(text -> new File(source.toFile().getParentFile(), text))
                .filter(File::isFile)
                .map(found -> found.toPath().normalize())
                .filter(path -> isInside(path) && !path.toString().endsWith(".jl"))
                .map(this::fixture)
                .distinct()
                .toList();
        return TestCandidate.of(file, facts.path("tests"), named);
    }

    private List<Declared> declared(Path catalog, Function<Path, JsonNode> functionsOf) {
        String file = relative(catalog);
        CatalogReader.Reading reading;
        try {
            reading = CatalogReader.readEachEntry(catalog);
        } catch (UserError e) {
            warnings.add(new Warning(file, 0, String.valueOf(e.getMessage())));
            return List.of();
        }
        reading.badEntries().forEach(entry -> warnings.add(new Warning(file, 0, entry.message())));
        var declared = new ArrayList<Declared>();
        for (Scenario scenario : reading.catalog().scenarios()) {
            List<Path> inputs = Stream.concat(Stream.of(scenario.source()), scenario.fixtures().stream())
                    .distinct()
                    .toList();
            if (!inputs.stream().allMatch(this::isInside)) {
                warnings.add(new Warning(
                        file, 0, "The scenario " + scenario.id().label() + " names a file outside " + root + "."));
                continue;
            }
            scenario.fixtures().forEach(this::fixture);
            int line = functionsOf
                    .apply(scenario.source())
                    .valueStream()
                    .filter(function -> Json.text(function, "name").equals(scenario.factory()))
                    .mapToInt(function -> function.path("line").intValue())
                    .findFirst()
                    .orElse(0);
            declared.add(new Declared(
                    scenario,
                    file,
                    line,
                    inputs.stream().collect(Collectors.toMap(input -> input, this::fingerprint))));
        }
        return declared;
    }

    private Optional<JsonNode> corpus(String file) {
        Path path = root.resolve(file);
        if (!file.endsWith(".json")) {
            return Optional.empty();
        }
        if (path.toFile().length() > LARGEST_CORPUS) {
            warnings.add(new Warning(file, 0, "It is over 5 MB, so it is not checked for being a corpus."));
            return Optional.empty();
        }
        try {
            JsonNode corpus = Json.read(path);
            if (!Json.text(corpus, "schema_version").equals("perfchecker-property-corpus/1")) {
                return Optional.empty();
            }
            int count = corpus.path("count").intValue(-1);
            boolean frozen = corpus.path("cases").isArray()
                    && count == corpus.path("cases").size();
            if (!frozen) {
                warnings.add(new Warning(file, 0, "Its `count` is not the number of its `cases`."));
            }
            return Optional.of(Json.object()
                    .put("file", file)
                    .put("sha256", fixtures.get(file))
                    .put("count", count)
                    .put("status", frozen ? "frozen" : "invalid"));
        } catch (UserError e) {
            warnings.add(new Warning(file, 0, String.valueOf(e.getMessage())));
            return Optional.empty();
        }
    }

    private boolean isInside(Path file) {
        return Folders.real(file).startsWith(root);
    }

    private String fixture(Path file) {
        fixtures.put(relative(file), fingerprint(file));
        return relative(file);
    }

    private String fingerprint(Path file) {
        return fingerprints.computeIfAbsent(relative(file), _ -> Sha256.ofIfReadable(file));
    }

    private String relative(Path file) {
        return root.relativize(file).toString().replace(File.separatorChar, '/');
    }
}
