package perfchecker.core.items;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import perfchecker.core.UserError;
import perfchecker.core.json.CanonicalJson;
import perfchecker.core.json.Json;
import tools.jackson.databind.node.ObjectNode;

/// The test items of a package, sorted by file and then by name.
///
/// @param sources all that was read
public record Discovery(List<TestItem> items, List<Problem> problems, ItemSources sources) {
    public static Discovery of(ItemSources sources, Outline.Parser parser) {
        var problems = new ArrayList<>(sources.problems());
        List<Block> blocks = blocks(searched(sources, problems), parser, problems);
        Map<Boolean, List<Block>> byKind = blocks.stream()
                .collect(Collectors.partitioningBy(block -> block.declared().kind() == Outline.Kind.TESTITEM));
        Map<String, Block> setups = setups(Objects.requireNonNull(byKind.get(false)), problems);
        List<TestItem> items = items(Objects.requireNonNull(byKind.get(true)), setups, problems);
        problems.sort(Comparator.comparing(Problem::file).thenComparingInt(Problem::line));
        return new Discovery(items, List.copyOf(problems), sources);
    }

    private static List<SourceFile> searched(ItemSources sources, List<Problem> problems) {
        List<ScopeFile> scopes = sources.files().values().stream()
                .filter(file -> ScopeFile.isOne(file.path()))
                .map(file -> ScopeFile.read(file, problems::add))
                .toList();
        return sources.files().values().stream()
                .filter(file -> !ScopeFile.isOne(file.path()))
                .filter(file -> scopes.stream().allMatch(scope -> scope.admits(file.path())))
                .toList();
    }

    private static List<Block> blocks(List<SourceFile> files, Outline.Parser parser, List<Problem> problems) {
        List<Outline> outlines = parser.outline(files);
        var blocks = new ArrayList<Block>();
        for (int position = 0; position < files.size(); position++) {
            SourceFile file = files.get(position);
            Outline outline = outlines.get(position);
            Outline.SyntaxError error = outline.syntaxError();
            if (error != null) {
                String message = "The file does not parse, so none of its items is listed: " + error.message() + ".";
                problems.add(Problem.warning(file.path(), error.line(), message));
            }
            for (int index = 0; index < outline.declarations().size(); index++) {
                Outline.Declaration declared = outline.declarations().get(index);
                var block = new Block(file, index, declared);
                if (declared.fault().isEmpty()) {
                    blocks.add(block);
                } else {
                    problems.add(Problem.error(
                            block, "This @" + Json.key(declared.kind()) + " is malformed: " + declared.fault() + "."));
                }
            }
        }
        return blocks;
    }

    private static Map<String, Block> setups(List<Block> blocks, List<Problem> problems) {
        var setups = new HashMap<String, Block>();
        for (Block block : blocks) {
            Block earlier = setups.put(block.declared().name(), block);
            if (earlier != null) {
                String message = "The setup " + block.declared().name() + " replaces the one at " + earlier.place()
                        + ", for every item.";
                problems.add(
                        Problem.warning(block.source().path(), block.declared().line(), message));
            }
        }
        return setups;
    }

    private static List<TestItem> items(List<Block> blocks, Map<String, Block> setups, List<Problem> problems) {
        var items = new HashMap<String, TestItem>();
        for (Block block : blocks) {
            TestItem item = TestItem.of(
                    block,
                    block.declared().setups().stream()
                            .filter(setups::containsKey)
                            .map(setups::get)
                            .toList());
            TestItem namesake = items.get(item.id());
            if (namesake != null) {
                problems.add(Problem.error(
                        block,
                        "The name \"" + item.name() + "\" is taken by line " + namesake.line()
                                + ". Rename one of the two."));
            } else if (!item.isMeasured() && item.tags().stream().anyMatch(TestItem.MEASUREMENT_ONLY::contains)) {
                problems.add(Problem.error(
                        block,
                        "\"" + item.name()
                                + "\" is tagged both as only a test and as only measured. Remove one of the tags."));
            } else {
                items.put(item.id(), item);
            }
        }
        return items.values().stream()
                .sorted(Comparator.comparing(TestItem::file, CanonicalJson.BY_CODE_POINT)
                        .thenComparing(TestItem::name, CanonicalJson.BY_CODE_POINT))
                .toList();
    }

    /// Fails, naming each, if items were declared wrongly.
    public Discovery requireWellFormed() {
        List<String> errors = problems.stream()
                .filter(Problem::refusesRun)
                .map(Problem::describe)
                .toList();
        if (!errors.isEmpty()) {
            throw new UserError(String.join("\n", errors));
        }
        return this;
    }

    /// The listing of some of the items.
    public ObjectNode toJson(Path root, List<TestItem> selected) {
        return Json.object()
                .put("schema_version", "perfchecker-testitems/1")
                .put("root", root.toString())
                .put("mode", "performance")
                .put("executed", false)
                .set("items", Json.array(selected, TestItem::toJson))
                .set("warnings", Json.array(problems, Problem::toJson));
    }
}
