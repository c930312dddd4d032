package perfchecker.core.report;

import tools.jackson.databind.JsonNode;

/// A result that is saved as `NAME.json` and `NAME.md`.
public interface Report {
    String name();

    JsonNode toJson();

    String toMarkdown();
}
