package perfchecker.core.bundle;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import perfchecker.core.bundle.LinePattern.Span;
import perfchecker.core.json.Json;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/// Streams `observations.jsonl` into series.
final class ObservationReader {
    private static final int MAX_OBSERVATIONS = 10_000_000;

    /// Enough for a file that takes turns between the metrics of a sample.
    private static final int PATTERNS_KEPT = 12;

    private final JsonLines lines;
    private final Map<JsonNode, SeriesBuilder> seriesByFields = new LinkedHashMap<>();
    private final List<LinePattern> recentPatterns = new ArrayList<>();

    /// A parsed line, and where its two numbers stand if it has them.
    private record Parsed(
            ObjectNode record,
            @Nullable Span index,
            @Nullable Span value) {}

    ObservationReader(JsonLines lines) {
        this.lines = lines;
    }

    List<Series> readAll() throws IOException {
        for (int count = 0; lines.hasLine(); count++) {
            if (count == MAX_OBSERVATIONS) {
                throw lines.problem(
                        String.format(Locale.ROOT, "the bundle is over the limit of %,d observations.", count));
            }
            if (!readByPattern()) {
                readByParser();
            }
        }
        return seriesByFields.values().stream().map(SeriesBuilder::build).toList();
    }

    private boolean readByPattern() {
        for (int index = recentPatterns.size() - 1; index >= 0; index--) {
            if (recentPatterns.get(index).tryRead(lines)) {
                return true;
            }
        }
        return false;
    }

    private void readByParser() {
        int start = lines.position();
        Parsed parsed = lines.parseLine(ObservationReader::parse);
        ObjectNode fields = parsed.record();
        int sampleIndex = fields.path(Series.INDEX_FIELD).intValue(0);
        JsonNode value = fields.path(Series.VALUE_FIELD);
        fields.remove(List.of(Series.INDEX_FIELD, Series.VALUE_FIELD));
        SeriesBuilder series = seriesByFields.computeIfAbsent(fields, SeriesBuilder::new);
        series.add(sampleIndex, value.isNumber() ? value.numberValue().doubleValue() : Double.NaN);

        Span indexSpan = parsed.index();
        Span valueSpan = parsed.value();
        if (indexSpan != null && valueSpan != null && indexSpan.to() < valueSpan.from()) {
            byte[] line = Arrays.copyOfRange(lines.buffer(), start, lines.position());
            remember(new LinePattern(line, indexSpan, valueSpan, series));
        }
    }

    private void remember(LinePattern pattern) {
        if (recentPatterns.size() == PATTERNS_KEPT) {
            recentPatterns.removeFirst();
        }
        recentPatterns.add(pattern);
    }

    private static Parsed parse(JsonParser parser) {
        ObjectNode record = Json.object();
        Span index = null;
        Span value = null;
        for (String name = parser.nextName(); name != null; name = parser.nextName()) {
            parser.nextToken();
            if (name.equals(Series.INDEX_FIELD)) {
                index = numberSpan(parser);
            } else if (name.equals(Series.VALUE_FIELD)) {
                value = numberSpan(parser);
            }
            record.set(name, Json.currentValue(parser));
        }
        return new Parsed(record, index, value);
    }

    private static @Nullable Span numberSpan(JsonParser parser) {
        JsonToken token = parser.currentToken();
        int from = (int) parser.currentTokenLocation().getByteOffset();
        return token.isNumeric() && from >= 0 ? new Span(from, from + parser.getStringLength()) : null;
    }
}
