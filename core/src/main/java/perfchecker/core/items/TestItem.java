package perfchecker.core.items;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import perfchecker.core.cases.CaseId;
import perfchecker.core.json.CanonicalJson;
import perfchecker.core.json.Json;
import tools.jackson.databind.node.ObjectNode;

/// A `@testitem`, with all that is needed to run it.
///
/// @param id the digest of its file and name, as PerfChecker.jl has it
/// @param setups those of its `@testmodule`s and `@testsnippet`s that exist, in its order
public record TestItem(String id, Block block, List<Block> setups) {
    static final String TEST_ONLY = "test_only";
    static final Set<String> MEASUREMENT_ONLY = Set.of("perf_only", "check_only");

    static TestItem of(Block block, List<Block> setups) {
        List<String> identity = List.of(block.source().path(), block.declared().name());
        return new TestItem(CanonicalJson.digest(Json.strings(identity)), block, setups);
    }

    public String name() {
        return block.declared().name();
    }

    public String file() {
        return block.source().path();
    }

    public int line() {
        return block.declared().line();
    }

    public List<String> tags() {
        return block.declared().tags();
    }

    public boolean isMeasured() {
        return !tags().contains(TEST_ONLY);
    }

    /// Its name among cases, whose label reads `sums [test/sums.jl]`.
    public CaseId caseId() {
        return new CaseId(name(), file());
    }

    /// The item and its setups.
    public Stream<Block> blocks() {
        return Stream.concat(Stream.of(block), setups.stream());
    }

    /// The packages that it and its setups import by name.
    public Stream<String> imports() {
        return blocks().flatMap(each -> each.declared().imports().stream());
    }

    /// Why it cannot run, as far as that is known without running it.
    public Optional<String> obstacle() {
        Set<String> found =
                setups.stream().map(setup -> setup.declared().name()).collect(Collectors.toSet());
        return block.declared().setups().stream()
                .filter(name -> !block.declared().skipped() && !found.contains(name))
                .findFirst()
                .map(name -> "Its setup " + name + " is declared by no @testmodule or @testsnippet (at " + block.place()
                        + ").");
    }

    public ObjectNode toJson() {
        return Json.object()
                .put("id", id)
                .put("name", name())
                .put("file", file())
                .put("line", line())
                .put("source_sha256", block.source().sha256())
                .set("tags", Json.strings(tags()));
    }
}
