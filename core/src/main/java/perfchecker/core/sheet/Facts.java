package perfchecker.core.sheet;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import perfchecker.core.report.Table;
import tools.jackson.databind.JsonNode;

/// Builds a table of names and values.
final class Facts {
    private final List<Map.Entry<String, String>> rows = new ArrayList<>();

    Facts add(String name, String value) {
        rows.add(Map.entry(name, value));
        return this;
    }

    Facts add(String name, JsonNode value) {
        return add(name, Cells.text(value));
    }

    Sheet.Section section(String title) {
        return new Sheet.Section(
                title,
                Table.of(rows)
                        .text("Name", Map.Entry::getKey)
                        .text("Value", Map.Entry::getValue)
                        .build(),
                "");
    }
}
