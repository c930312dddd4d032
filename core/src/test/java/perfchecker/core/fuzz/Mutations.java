package perfchecker.core.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import perfchecker.core.json.CanonicalJson;
import perfchecker.core.json.Json;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/// Damages a document in one place. Most changes keep it well-formed, so that they get past the parser.
record Mutations(Random random) {
    private static final List<String> ODD_VALUES = List.of(
            "null",
            "true",
            "0",
            "-1",
            "0.5",
            "1e308",
            "-1e308",
            "1e999",
            "1e-320",
            "2147483648",
            "9223372036854775807",
            "99999999999999999999999",
            "nan",
            "inf",
            "1979-05-27",
            "\"\"",
            "\" \"",
            "\"x\"",
            "\"1\"",
            "\"..\"",
            "\"/\"",
            "\"a\\u0000b\"",
            "\"\\ud800\"",
            "\"%s{0}$1\\\\\"",
            "\"99999999999999999999.0.0\"",
            "\"+1000000000-12-31T23:59:59Z\"",
            "[]",
            "[null]",
            "[1]",
            "[\"\"]",
            "[[]]",
            "[{}]",
            "{}");
    private static final String MARK = "replaced by an odd value";
    private static final Pattern TOKEN = Pattern.compile("\"[^\"\n]*\"|[\\w.]+|\\[[^\\[\\]\n]*]|\\{[^{}\n]*}");

    String of(String text, String fileName) {
        if (text.isEmpty()) {
            return pick(ODD_VALUES);
        } else if (random.nextInt(6) == 0) {
            return splice(text);
        } else if (fileName.endsWith(".jsonl")) {
            var lines = new ArrayList<>(text.lines().toList());
            int line = random.nextInt(lines.size());
            lines.set(line, changeNode(lines.get(line)));
            return String.join("\n", lines) + "\n";
        }
        return fileName.endsWith(".json") ? changeNode(text) : changeToken(text);
    }

    /// Cuts the text short, drops a stretch or repeats one.
    private String splice(String text) {
        int from = random.nextInt(text.length());
        int to = random.nextBoolean() ? text.length() : Math.clamp(from + random.nextInt(-80, 80), 0, text.length());
        return text.substring(0, from) + text.substring(to);
    }

    private String changeToken(String text) {
        MatchResult token = pick(TOKEN.matcher(text).results().toList());
        return text.substring(0, token.start()) + pick(ODD_VALUES) + text.substring(token.end());
    }

    private String changeNode(String text) {
        ArrayNode holder = Json.array().add(Json.parse(text.getBytes(UTF_8), "The sample"));
        var edits = new ArrayList<Runnable>();
        collectEdits(holder.get(0), edits);
        edits.add(() -> holder.set(0, MARK));
        pick(edits).run();
        return CanonicalJson.write(holder.get(0)).replace('"' + MARK + '"', pick(ODD_VALUES));
    }

    private void collectEdits(JsonNode node, List<Runnable> edits) {
        if (node instanceof ObjectNode object) {
            for (String name : object.propertyNames()) {
                edits.add(random.nextInt(8) == 0 ? () -> object.remove(name) : () -> object.put(name, MARK));
            }
        } else if (node instanceof ArrayNode array && !array.isEmpty()) {
            int index = random.nextInt(array.size());
            edits.add(random.nextInt(4) == 0 ? () -> array.add(array.get(index)) : () -> array.set(index, MARK));
        }
        node.forEach(child -> collectEdits(child, edits));
    }

    private <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
