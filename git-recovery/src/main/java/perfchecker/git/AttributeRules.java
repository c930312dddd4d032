package perfchecker.git;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.eclipse.jgit.attributes.Attribute;
import org.eclipse.jgit.attributes.AttributesNode;
import org.eclipse.jgit.attributes.AttributesRule;
import org.eclipse.jgit.lib.Repository;

/// Finds the files whose bytes Git rewrites on their way into a repository, other than at line ends.
final class AttributeRules {
    private static final List<String> REWRITING = List.of("filter", "working-tree-encoding", "ident");
    private static final String MACRO = "[attr]";

    /// From the weakest to the strongest.
    private final List<Source> sources = new ArrayList<>();

    private final Map<String, List<Attribute>> macros = new HashMap<>();

    private record Source(String folder, List<AttributesRule> rules) {}

    /// @param inTree the text of each `.gitattributes`, by its folder
    AttributeRules(Repository git, SortedMap<String, byte[]> inTree) throws IOException {
        add("", RuleFiles.global(git, "attributesFile", "attributes"));
        for (Map.Entry<String, byte[]> file : inTree.entrySet()) {
            add(file.getKey(), file.getValue());
        }
        add("", RuleFiles.local(git, "attributes"));
    }

    /// Each such path with its attribute, as `data.bin (filter=lfs)`.
    List<String> rewritten(Collection<String> paths) {
        boolean anyRule = sources.stream()
                .flatMap(source -> source.rules().stream())
                .flatMap(rule -> rule.getAttributes().stream())
                .anyMatch(AttributeRules::rewrites);
        if (!anyRule) {
            return List.of();
        }
        return paths.stream()
                .sorted()
                .flatMap(path -> attributesOf(path).values().stream()
                        .filter(AttributeRules::rewrites)
                        .map(attribute -> path + " (" + attribute + ")"))
                .toList();
    }

    private void add(String folder, byte[] text) throws IOException {
        var node = new AttributesNode();
        node.parse(RuleFiles.open(text));
        sources.add(new Source(folder, node.getRules()));
        for (AttributesRule rule : node.getRules()) {
            if (folder.isEmpty() && rule.getPattern().startsWith(MACRO)) {
                macros.put(rule.getPattern().substring(MACRO.length()), rule.getAttributes());
            }
        }
    }

    private Map<String, Attribute> attributesOf(String path) {
        var found = new TreeMap<String, Attribute>();
        for (Source source : sources.reversed()) {
            if (path.startsWith(source.folder())) {
                String relative = path.substring(source.folder().length());
                source.rules().reversed().stream()
                        .filter(rule -> !rule.getPattern().startsWith(MACRO) && rule.isMatch(relative, false))
                        .forEach(rule -> fillIn(rule.getAttributes(), found));
            }
        }
        return found;
    }

    private void fillIn(List<Attribute> attributes, Map<String, Attribute> found) {
        for (Attribute attribute : attributes.reversed()) {
            if (found.putIfAbsent(attribute.getKey(), attribute) == null
                    && attribute.getState() == Attribute.State.SET) {
                fillIn(macros.getOrDefault(attribute.getKey(), List.of()), found);
            }
        }
    }

    private static boolean rewrites(Attribute attribute) {
        return REWRITING.contains(attribute.getKey())
                && (attribute.getState() == Attribute.State.SET || attribute.getState() == Attribute.State.CUSTOM);
    }
}
