package perfchecker.core.discovery;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import perfchecker.core.Folders;
import perfchecker.core.Sha256;
import perfchecker.core.TextFiles;
import perfchecker.core.UserError;
import perfchecker.core.cases.CaseId;
import perfchecker.core.cases.Catalog;
import perfchecker.core.cases.Collector;
import perfchecker.core.cases.Scenario;
import perfchecker.core.catalog.CatalogWriter;
import perfchecker.core.json.Json;
import perfchecker.core.usecase.SetUpPackage;
import tools.jackson.databind.JsonNode;

/// A scenario that is not saved yet, as the user typed it. Paths are relative to the package.
///
/// @param parameters a JSON object; blank for none
public record Draft(
        TestCandidate origin,
        CaseId id,
        String file,
        String text,
        String factory,
        String parameters,
        List<String> fixtures,
        List<Collector> collectors,
        List<String> requirements) {

    private static final int MOST_FIXTURES = 128;
    private static final Pattern IDENTIFIER = Pattern.compile("[A-Za-z_]\\w*");

    /// Checks all that does not depend on the catalog.
    public Scenario toScenario(Path root) {
        if (id.id().isBlank() || id.implementation().isBlank()) {
            throw new UserError("Give the scenario a name and an implementation.");
        }
        if (!file.endsWith(".jl")) {
            throw new UserError("The file's name must end in .jl, such as perf/parsing.jl.");
        }
        if (fixtures.size() > MOST_FIXTURES) {
            throw new UserError("A scenario may have " + MOST_FIXTURES + " fixtures, not " + fixtures.size() + ".");
        }
        requirements.stream()
                .filter(IDENTIFIER.asMatchPredicate().negate())
                .findFirst()
                .ifPresent(name -> {
                    throw new UserError("The requirement \"" + name + "\" is not the name of a package.");
                });
        List<Path> files =
                fixtures.stream().map(fixture -> inside(root, fixture)).toList();
        files.stream()
                .filter(fixture -> !Files.isRegularFile(fixture))
                .findFirst()
                .ifPresent(fixture -> {
                    throw new UserError("The fixture " + root.relativize(fixture) + " is not a file.");
                });
        return new Scenario(id, inside(root, file), factory, parameterValues(), files, collectors, false, requirements);
    }

    /// A path that, links followed, stays in the package.
    static Path inside(Path root, String relative) {
        try {
            Path path = root.resolve(relative).normalize();
            if (!Folders.real(path).startsWith(root)) {
                throw new UserError(relative + " lies outside " + root + ".");
            }
            return path;
        } catch (InvalidPathException e) {
            throw new UserError("\"" + relative + "\" is not a path: " + e.getReason() + ".", e);
        }
    }

    private Map<String, Object> parameterValues() {
        JsonNode json =
                parameters.isBlank() ? Json.object() : Json.parse(parameters.getBytes(UTF_8), "The parameters field");
        if (!json.isObject()) {
            throw new UserError("The parameters must be a JSON object, such as {\"n\": 1000}.");
        }
        return table(json);
    }

    private static Map<String, Object> table(JsonNode object) {
        var table = new LinkedHashMap<String, Object>();
        object.forEachEntry((key, member) -> table.put(key, value(member)));
        return table;
    }

    private static Object value(JsonNode json) {
        return switch (json.getNodeType()) {
            case OBJECT -> table(json);
            case ARRAY -> json.valueStream().map(Draft::value).toList();
            case STRING -> json.stringValue();
            case BOOLEAN -> json.booleanValue();
            case NUMBER -> {
                if (json.isIntegralNumber() && !json.canConvertToLong()) {
                    throw new UserError(json + " does not fit in a 64-bit integer.");
                }
                yield json.numberValue();
            }
            default -> throw new UserError("The parameters may not hold null, which a catalog cannot store.");
        };
    }

    /// The new source and the longer catalog. Refuses when the catalog or the test has changed since `discovery`.
    public List<SetUpPackage.FileChange> adoption(Discovery discovery) {
        Path root = discovery.root();
        Scenario scenario = toScenario(root);
        for (String watched : List.of(Catalog.USUAL_PATH, origin.origin().file())) {
            Path path = root.resolve(watched);
            if (!Objects.equals(discovery.fingerprints().get(watched), Files.exists(path) ? Sha256.of(path) : null)) {
                throw new UserError(watched
                        + " has changed since the tests were read. Read them again, then adopt; the draft is kept.");
            }
        }
        if (Files.exists(scenario.source(), LinkOption.NOFOLLOW_LINKS)) {
            throw new UserError(file + " exists already. Choose another file name.");
        }
        Path catalog = inside(root, Catalog.USUAL_PATH);
        String before = Files.exists(catalog) ? TextFiles.read(catalog) : null;
        return List.of(
                new SetUpPackage.FileChange(scenario.source(), null, text),
                new SetUpPackage.FileChange(catalog, before, CatalogWriter.withScenario(catalog, before, scenario)));
    }
}
