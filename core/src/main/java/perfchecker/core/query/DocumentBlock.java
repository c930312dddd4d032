package perfchecker.core.query;

import java.util.List;
import java.util.stream.Stream;
import perfchecker.core.UserError;
import perfchecker.core.json.Json;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/// A section of documentation that is filled from a bundle. It keeps the fields that we do not know.
public record DocumentBlock(JsonNode document) {
    public static final List<String> VIEWS =
            Stream.concat(Stream.of("summary"), Query.RESOURCES.stream()).toList();

    public static DocumentBlock blank() {
        return new DocumentBlock(Json.object().put("schema_version", "perfchecker-document-block/1"));
    }

    public String id() {
        return Json.text(document, "id");
    }

    public String title() {
        return document.path("title").stringValue(id());
    }

    String interactiveUrl() {
        return Json.text(document, "interactive_url");
    }

    public List<String> views() {
        return document.has("views") ? Json.toStrings(document.path("views")) : List.of("summary", "comparison");
    }

    public Query query() {
        return Query.read(document.path("query"));
    }

    public DocumentBlock with(String id, String title, List<String> views, Query query) {
        if (id.isBlank() || views.isEmpty()) {
            throw new UserError("A documentation block needs an id and at least one view.");
        }
        ObjectNode changed = document.deepCopy()
                .asObject()
                .put("id", id)
                .put("title", title.isBlank() ? id : title)
                .set("views", Json.strings(views));
        ObjectNode earlier = changed.get("query") instanceof ObjectNode kept
                ? kept
                : Json.object().put("id", id);
        return new DocumentBlock(changed.set("query", earlier.setAll(query.toJson())));
    }
}
