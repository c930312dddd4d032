package perfchecker.core.advisor;

import static java.util.Objects.requireNonNull;

import java.util.Map;
import java.util.stream.Collectors;
import perfchecker.core.json.Json;
import perfchecker.core.report.Markdown;
import perfchecker.core.report.Phrases;
import perfchecker.core.report.Report;
import tools.jackson.databind.JsonNode;

/// A narrative as it is saved, with the advice that holds whatever the model said.
public record NarrativeReport(Narrative narrative, JsonNode advice) implements Report {
    public static final String NAME = "narrative";

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public JsonNode toJson() {
        return narrative.toJson(advice);
    }

    /// The model's words stay text, so that a viewer loads and runs nothing for them.
    @Override
    public String toMarkdown() {
        var text = new StringBuilder("# Advisor's reply (unverified)\n\n")
                .append("Status: " + Json.key(narrative.ending()).replace('_', ' ')
                        + ". No verdict depends on this reply.\n");
        if (!narrative.message().isEmpty()) {
            text.append("\n" + Markdown.text(narrative.message()) + "\n");
        }
        if (!narrative.prompt().dossier().leftOut().isEmpty()) {
            text.append("\nSome evidence was over the size limit, and was not sent.\n");
        }
        Map<String, String> titles =
                narrative.prompt().dossier().sent().stream().collect(Collectors.toMap(Exhibit::id, Exhibit::title));
        for (Cards.Card card : narrative.cards().cards()) {
            text.append("\n**" + Markdown.text(requireNonNull(titles.get(card.evidenceId()))) + "**\n\n")
                    .append("> " + Markdown.text(card.explanation()) + "\n");
        }
        Reply reply = narrative.reply();
        if (reply != null && narrative.prompt().purpose() != Purpose.CARDS) {
            text.append("\n");
            reply.text().lines().forEach(line -> text.append("    " + Phrases.oneLine(line) + "\n"));
        }
        return text.toString();
    }
}
