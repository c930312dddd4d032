package perfchecker.core.json;

import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import perfchecker.core.UserError;
import perfchecker.core.report.Phrases;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/// A value in a document that someone else wrote. A refusal names its place and the rule that it breaks.
///
/// @param place such as `observations[2].unit`; empty for the whole document
public record Field(String origin, String place, JsonNode node) {
    private static final int LONGEST_QUOTE = 80;

    public static Field document(String origin, JsonNode node) {
        return new Field(origin, "", node).requireObject();
    }

    public Field get(String name) {
        return new Field(origin, place.isEmpty() ? name : place + "." + name, node.path(name));
    }

    public boolean isAbsent() {
        return node.isMissingNode() || node.isNull();
    }

    /// Fails unless `holds`. The rule continues the words "must".
    public Field require(boolean holds, String rule) {
        if (!holds) {
            String found = isAbsent() ? "missing" : Phrases.cut(quoted(), LONGEST_QUOTE);
            throw new UserError("%s: %s must %s, but is %s."
                    .formatted(origin, place.isEmpty() ? "the document" : "`" + place + "`", rule, found));
        }
        return this;
    }

    private String quoted() {
        return holdsInfinity(node) ? "out of range" : CanonicalJson.write(node);
    }

    private static boolean holdsInfinity(JsonNode value) {
        return (value.isNumber() && !Double.isFinite(value.numberValue().doubleValue()))
                || value.valueStream().anyMatch(Field::holdsInfinity);
    }

    public Field requireObject() {
        return require(node.isObject(), "be an object");
    }

    public Field requireEqual(String expected) {
        return require(expected.equals(node.stringValue(null)), "be \"" + expected + "\"");
    }

    /// Text that is not blank.
    public String text() {
        return require(node.isString() && !node.stringValue().isBlank(), "be text that is not empty")
                .node
                .stringValue();
    }

    public String textOr(String otherwise) {
        return isAbsent() ? otherwise : text();
    }

    public String matching(String pattern, String rule) {
        return require(node.stringValue("").matches(pattern), rule).node.stringValue();
    }

    public String oneOf(String... choices) {
        return require(List.of(choices).contains(node.stringValue("")), "be one of " + String.join(", ", choices))
                .node
                .stringValue();
    }

    public double number() {
        return require(node.isNumber() && !holdsInfinity(node), "be a finite number")
                .node
                .numberValue()
                .doubleValue();
    }

    public double positive() {
        return require(number() > 0, "be above zero").number();
    }

    public int count() {
        return require(node.isIntegralNumber() && node.intValue(0) > 0, "be a whole number above zero")
                .node
                .intValue();
    }

    /// None where the field is absent.
    public List<Field> items() {
        require(isAbsent() || node.isArray(), "be a list");
        return IntStream.range(0, node.size())
                .mapToObj(index -> new Field(origin, place + "[" + index + "]", node.path(index)))
                .toList();
    }

    /// By name; none where the field is absent.
    public SortedMap<String, Field> members() {
        var members = new TreeMap<String, Field>();
        (isAbsent() ? this : requireObject()).node.propertyNames().forEach(name -> members.put(name, get(name)));
        return members;
    }

    /// A copy of the object; an empty one where the field is absent.
    public ObjectNode objectCopy() {
        return isAbsent() ? Json.object() : requireObject().node.deepCopy().asObject();
    }
}
