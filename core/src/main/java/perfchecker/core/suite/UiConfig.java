package perfchecker.core.suite;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import perfchecker.core.TextFiles;
import perfchecker.core.UserError;
import perfchecker.core.json.CanonicalJson;
import perfchecker.core.json.Json;
import perfchecker.core.query.DocumentBlock;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/// A `perfchecker-ui-config/1` document. Each change gives a new one, and keeps the fields that we do not know.
public record UiConfig(ObjectNode document) {
    public static final String USUAL_PATH = "perf/perfchecker-ui.json";
    private static final String SCHEMA = "perfchecker-ui-config/1";
    private static final Pattern COLOUR = Pattern.compile("#\\p{XDigit}{6}");

    /// One that has never been saved, and has no selection yet.
    public static UiConfig blank() {
        return new UiConfig(Json.object().put("schema_version", SCHEMA));
    }

    public static UiConfig selecting(List<String> runIds) {
        return blank().changed(copy -> copy.putObject("selection").set("run_ids", Json.strings(runIds)));
    }

    public static UiConfig read(Path file) {
        return parse(TextFiles.read(file), file);
    }

    public static UiConfig parse(String text, Path file) {
        JsonNode document = Json.parse(text.getBytes(UTF_8), file.toString());
        if (!Json.text(document, "schema_version").equals(SCHEMA)
                || !document.at("/selection/run_ids").isArray()) {
            throw new UserError(file + " is not a " + SCHEMA + " document with `selection.run_ids`.");
        }
        var config = new UiConfig(document.asObject());
        try {
            config.validate();
        } catch (UserError e) {
            throw new UserError(file + ": " + e.getMessage(), e);
        }
        return config;
    }

    private void validate() {
        SuiteReader.requireUnique(runIds(), id -> id, "The selection repeats the run");
        SuiteReader.requireUnique(comparisons(), Policy::id, "Two comparison policies have the id");
        targets();
        addedChecks();
    }

    public String text() {
        return CanonicalJson.indented(document) + "\n";
    }

    public boolean hasSelection() {
        return document.at("/selection/run_ids").isArray();
    }

    /// The selected runs, in the order of their execution.
    public List<String> runIds() {
        return Json.toStrings(document.at("/selection/run_ids"));
    }

    public List<Candidate> targets() {
        return document.path("targets").valueStream().map(Candidate::read).toList();
    }

    public List<Policy> comparisons() {
        return document.path("comparisons").valueStream().map(Policy::read).toList();
    }

    public List<AddedCheck> addedChecks() {
        return document.path("added_checks").valueStream().map(AddedCheck::read).toList();
    }

    public UiConfig withAddedChecks(List<AddedCheck> checks) {
        return changed(copy -> copy.set("added_checks", Json.array(checks, AddedCheck::toJson)));
    }

    public List<DocumentBlock> blocks() {
        return document.at("/documentation/blocks")
                .valueStream()
                .map(DocumentBlock::new)
                .toList();
    }

    public Optional<Profile> profile() {
        return Arrays.stream(Profile.values())
                .filter(profile -> profile.key().equals(Json.text(document, "profile")))
                .findFirst();
    }

    public boolean opensAfterRun() {
        return document.at("/presentation/open_after_run").booleanValue(true);
    }

    /// The colour of each labelled run, as `#rrggbb`.
    public Map<String, String> labels() {
        return document.at("/selection/labels")
                .propertyStream()
                .filter(label ->
                        COLOUR.matcher(label.getValue().stringValue("")).matches())
                .collect(Collectors.toMap(
                        Map.Entry::getKey, label -> label.getValue().stringValue()));
    }

    public RunSort sort() {
        return Arrays.stream(RunSort.values())
                .filter(sort ->
                        Json.key(sort).equals(document.at("/selection/sort").stringValue("")))
                .findFirst()
                .orElse(RunSort.SUITE);
    }

    public UiConfig withProfile(Profile profile) {
        return changed(copy -> copy.put("profile", profile.key()));
    }

    /// With the plan's name and profile, and the selection, order and labels of an arrangement.
    public UiConfig with(Arrangement arrangement) {
        return withProfile(arrangement.plan().profile()).changed(copy -> {
            copy.put("suite", arrangement.plan().suite());
            ObjectNode selection = section(copy, "selection")
                    .put("sort", Json.key(arrangement.sort()))
                    .set("run_ids", Json.strings(arrangement.selectedIds()));
            ObjectNode labels = selection.putObject("labels");
            arrangement.labels().forEach(labels::put);
        });
    }

    public UiConfig withTarget(Candidate target) {
        return changed(copy -> list(copy, "targets").add(target.toJson()));
    }

    public UiConfig withoutTarget(Candidate target) {
        return changed(copy ->
                list(copy, "targets").removeIf(entry -> Candidate.read(entry).equals(target)));
    }

    /// Replaces the policy that has the id, or adds one.
    public UiConfig withPolicy(String id, Policy policy) {
        UiConfig result = changed(copy -> entry(list(copy, "comparisons"), id).setAll(policy.toJson()));
        result.validate();
        return result;
    }

    public UiConfig withoutPolicy(String id) {
        return changed(copy -> list(copy, "comparisons").removeIf(hasId(id)));
    }

    /// Replaces the block that has the id, or adds one.
    public UiConfig withBlock(String id, DocumentBlock block) {
        UiConfig result = changed(copy -> entry(list(section(copy, "documentation"), "blocks"), id)
                .setAll(block.document().asObject()));
        SuiteReader.requireUnique(result.blocks(), DocumentBlock::id, "Two documentation blocks have the id");
        return result;
    }

    public UiConfig withoutBlock(String id) {
        return changed(copy -> list(section(copy, "documentation"), "blocks").removeIf(hasId(id)));
    }

    private UiConfig changed(Consumer<ObjectNode> change) {
        ObjectNode copy = document.deepCopy();
        change.accept(copy);
        return new UiConfig(copy);
    }

    private static ObjectNode section(ObjectNode parent, String name) {
        return parent.get(name) instanceof ObjectNode section ? section : parent.putObject(name);
    }

    private static ArrayNode list(ObjectNode parent, String name) {
        return parent.get(name) instanceof ArrayNode list ? list : parent.putArray(name);
    }

    private static ObjectNode entry(ArrayNode list, String id) {
        return list.valueStream()
                .filter(JsonNode::isObject)
                .filter(hasId(id))
                .findFirst()
                .map(JsonNode::asObject)
                .orElseGet(list::addObject);
    }

    private static Predicate<JsonNode> hasId(String id) {
        return entry -> Json.text(entry, "id").equals(id);
    }
}
