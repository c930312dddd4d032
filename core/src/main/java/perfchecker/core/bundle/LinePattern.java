package perfchecker.core.bundle;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import tools.jackson.core.io.NumberInput;

/// The bytes of a parsed observation around its index and its value.
///
/// Nearly every line repeats a recent one but for those two numbers, and comparing bytes is many times faster
/// than parsing them. Whatever does not match goes to the parser.
final class LinePattern {
    private static final int NO_MATCH = -1;
    private static final int MAX_INDEX_DIGITS = 9;

    private final byte[] head;
    private final byte[] middle;
    private final byte[] tail;
    private final SeriesBuilder series;

    /// Where a number stands in a line.
    record Span(int from, int to) {}

    /// Takes the pattern from a line, with its line feed, whose index comes before its value.
    LinePattern(byte[] line, Span index, Span value, SeriesBuilder series) {
        this.head = Arrays.copyOfRange(line, 0, index.from());
        this.middle = Arrays.copyOfRange(line, index.to(), value.from());
        this.tail = Arrays.copyOfRange(line, value.to(), line.length);
        this.series = series;
    }

    /// Adds the current line to the series and leaves it, if it fits the pattern.
    boolean tryRead(JsonLines lines) {
        byte[] bytes = lines.buffer();
        int indexStart = after(head, bytes, lines.position(), lines.limit());
        int indexEnd = afterWholeNumber(bytes, indexStart);
        int valueStart = after(middle, bytes, indexEnd, lines.limit());
        int valueEnd = afterNumber(bytes, valueStart);
        int next = after(tail, bytes, valueEnd, lines.limit());
        if (next == NO_MATCH || indexEnd - indexStart > MAX_INDEX_DIGITS) {
            return false;
        }
        series.add(
                Integer.parseInt(text(bytes, indexStart, indexEnd)),
                NumberInput.parseDouble(text(bytes, valueStart, valueEnd), true));
        lines.continueAt(next);
        return true;
    }

    private static String text(byte[] bytes, int from, int to) {
        return new String(bytes, from, to - from, StandardCharsets.ISO_8859_1);
    }

    // Each step gives the position after what it matched, and passes NO_MATCH on.
    // The line feed at the end of the line stops every scan.

    private static int after(byte[] literal, byte[] bytes, int from, int limit) {
        int to = from + literal.length;
        boolean matches = from != NO_MATCH && to <= limit && Arrays.equals(literal, 0, literal.length, bytes, from, to);
        return matches ? to : NO_MATCH;
    }

    private static int afterNumber(byte[] bytes, int from) {
        if (from == NO_MATCH) {
            return NO_MATCH;
        }
        int end = afterWholeNumber(bytes, bytes[from] == '-' ? from + 1 : from);
        if (end != NO_MATCH && bytes[end] == '.') {
            end = afterDigits(bytes, end + 1);
        }
        if (end != NO_MATCH && (bytes[end] == 'e' || bytes[end] == 'E')) {
            boolean signed = bytes[end + 1] == '-' || bytes[end + 1] == '+';
            end = afterDigits(bytes, signed ? end + 2 : end + 1);
        }
        return end;
    }

    private static int afterWholeNumber(byte[] bytes, int from) {
        if (from == NO_MATCH) {
            return NO_MATCH;
        }
        return bytes[from] == '0' ? from + 1 : afterDigits(bytes, from);
    }

    private static int afterDigits(byte[] bytes, int from) {
        int end = from;
        while (bytes[end] >= '0' && bytes[end] <= '9') {
            end++;
        }
        return end == from ? NO_MATCH : end;
    }
}
