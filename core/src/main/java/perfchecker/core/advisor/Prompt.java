package perfchecker.core.advisor;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import perfchecker.core.UserError;
import perfchecker.core.json.CanonicalJson;
import perfchecker.core.json.Json;
import perfchecker.core.report.Phrases;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/// All that one request says. Nothing else of the user's leaves the program.
///
/// @param experiments the purpose of each experiment that the model may choose, by its id
/// @param workspace where an agent may edit; null unless the purpose is to implement
public record Prompt(
        AdvisorConfig config,
        Purpose purpose,
        Dossier dossier,
        Map<String, String> experiments,
        @Nullable Conversation conversation,
        @Nullable Path workspace) {

    /// What a model answers in place of an experiment's id when it wants none.
    public static final String STOP = "stop";

    private static final int MOST_EXPERIMENTS = 128;
    private static final int LONGEST_ID = 128;
    private static final int LONGEST_PURPOSE = 512;

    public Prompt {
        if (experiments.size() > MOST_EXPERIMENTS) {
            throw new UserError("An advisor can choose among at most " + MOST_EXPERIMENTS + " experiments.");
        }
        experiments.keySet().forEach(id -> Texts.required(id, LONGEST_ID, "The id of an experiment"));
    }

    public static Prompt toNarrate(AdvisorConfig config, List<Exhibit> evidence, Map<String, String> experiments) {
        Purpose purpose = config.requireAdviceTool().answersWithCards() ? Purpose.CARDS : Purpose.REVIEW;
        return new Prompt(config, purpose, dossier(config, evidence), experiments, null, null);
    }

    public static Prompt toChat(AdvisorConfig config, List<Exhibit> evidence, Conversation conversation) {
        return new Prompt(
                config.requireAdviceTool(), Purpose.CHAT, dossier(config, evidence), Map.of(), conversation, null);
    }

    public static Prompt toImplement(
            AdvisorConfig config, List<Exhibit> evidence, Conversation conversation, Path workspace) {
        return new Prompt(config, Purpose.IMPLEMENT, dossier(config, evidence), Map.of(), conversation, workspace);
    }

    private static Dossier dossier(AdvisorConfig config, List<Exhibit> evidence) {
        return Dossier.within(config.maxEvidenceChars(), evidence);
    }

    boolean hasNothingToAsk() {
        return conversation == null
                && dossier.sent().isEmpty()
                && dossier.leftOut().isEmpty()
                && experiments.isEmpty();
    }

    /// The system message.
    public String instructions() {
        String own = config.instructions();
        return own.isBlank() ? purpose.instructions() : own + "\n\n" + purpose.instructions();
    }

    /// The user message: JSON with a line for each row, so that people can read what is sent.
    public String message() {
        ArrayNode allowed = Json.array(
                experiments.entrySet(),
                entry -> Json.object()
                        .put("id", entry.getKey())
                        .put("purpose", Phrases.cut(entry.getValue(), LONGEST_PURPOSE)));
        var members = new StringJoiner(",\n", "{", "}")
                .add(member("evidence", Json.array(dossier.sent(), Exhibit::row)))
                .add(member("allowed_experiments", allowed));
        if (conversation != null) {
            members.add(member("conversation", conversation.toJson()));
        }
        return members.toString();
    }

    private static String member(String name, ArrayNode rows) {
        return rows.valueStream()
                .map(row -> "\n" + CanonicalJson.write(row))
                .collect(Collectors.joining(",", "\"" + name + "\":[", "]"));
    }

    /// Both messages, for a provider that takes one text.
    public String asOneText() {
        return instructions() + "\n\nPerfChecker evidence:\n" + message();
    }

    public ToolChoice tool() {
        return purpose == Purpose.IMPLEMENT ? config.implementationTool() : config.adviceTool();
    }

    /// What an MCP tool is called with.
    public ObjectNode toolArguments() {
        ObjectNode arguments = tool().arguments().deepCopy().asObject().put(tool().promptArgument(), asOneText());
        return workspace == null ? arguments : arguments.put(config.workspaceArgument(), workspace.toString());
    }

    /// The texts of the request, each under the name by which it travels.
    public Map<String, String> parts() {
        var parts = new LinkedHashMap<String, String>();
        if (config.protocol().isModel()) {
            parts.put("system", instructions());
            parts.put("user", message());
        } else if (config.protocol().isMcp()) {
            toolArguments()
                    .forEachEntry((name, value) -> parts.put(name, value.stringValue(CanonicalJson.write(value))));
        } else {
            parts.put("standard input", asOneText());
        }
        return parts;
    }
}
