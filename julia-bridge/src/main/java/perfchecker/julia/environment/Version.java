package perfchecker.julia.environment;

import java.util.Arrays;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/// Version numbers and the ranges of a `[compat]` entry, by Pkg's rules. Pre-release and build tags play no part.
final class Version {
    private static final String NUMBER = "v?(\\d{1,18}(?:\\.\\d{1,18}){0,2})";
    private static final Pattern LEADING = Pattern.compile(NUMBER);
    private static final Pattern SINGLE = Pattern.compile("(\\^|~|=|<|>=|≥|)\\s*" + NUMBER);
    private static final Pattern HYPHEN = Pattern.compile(NUMBER + "\\s+-\\s+" + NUMBER);

    private Version() {}

    /// `1.12` for `1.12.5`.
    static String minorRelease(String version) {
        long[] parts = full(version);
        return parts[0] + "." + parts[1];
    }

    /// A range that cannot be read allows everything, as it does when Julia loads a package.
    static boolean satisfies(String version, String compat) {
        long[] actual = full(version);
        return Arrays.stream(compat.split(",", -1)).anyMatch(range -> inRange(actual, range.strip()));
    }

    private static boolean inRange(long[] actual, String range) {
        Matcher hyphen = HYPHEN.matcher(range);
        if (hyphen.matches()) {
            return compare(actual, parts(hyphen.group(1))) >= 0 && compare(actual, parts(hyphen.group(2))) <= 0;
        }
        Matcher single = SINGLE.matcher(range);
        if (!single.matches()) {
            return true;
        }
        long[] bound = parts(single.group(2));
        int order = Arrays.compare(actual, Arrays.copyOf(bound, 3));
        return switch (single.group(1)) {
            case "=" -> order == 0;
            case "<" -> order < 0;
            case ">=", "≥" -> order >= 0;
            case "~" -> order >= 0 && compare(actual, Arrays.copyOf(bound, Math.min(2, bound.length))) == 0;
            default -> order >= 0 && compare(actual, upToFirstNonZero(bound)) == 0;
        };
    }

    private static long[] upToFirstNonZero(long[] bound) {
        int length = 1;
        while (length < bound.length && bound[length - 1] == 0) {
            length++;
        }
        return Arrays.copyOf(bound, length);
    }

    /// Compares as many parts as the bound has.
    private static int compare(long[] actual, long[] bound) {
        return Arrays.compare(Arrays.copyOf(actual, bound.length), bound);
    }

    private static long[] full(String version) {
        Matcher number = LEADING.matcher(version);
        return number.lookingAt() ? Arrays.copyOf(parts(number.group(1)), 3) : new long[3];
    }

    private static long[] parts(String number) {
        return Arrays.stream(number.split("\\.", -1)).mapToLong(Long::parseLong).toArray();
    }
}
