package perfchecker.core.suite;

import java.math.BigInteger;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import perfchecker.core.UserError;

/// A version number as Julia reads and orders it.
///
/// @param numbers major, minor and patch
public record SemVer(List<BigInteger> numbers, List<String> prerelease, List<String> build)
        implements Comparable<SemVer> {
    public static final SemVer ZERO = of("0");

    private static final class Syntax {
        static final String IDENTIFIERS = "([0-9A-Za-z-]+(?:\\.[0-9A-Za-z-]+)*)?";
        static final Pattern VERSION = Pattern.compile(
                "v?(\\d+)(?:\\.(\\d+))?(?:\\.(\\d+))?(?:(-)" + IDENTIFIERS + ")?(?:(\\+)" + IDENTIFIERS + ")?");

        private Syntax() {}
    }

    public static SemVer of(String text) {
        return parse(text).orElseThrow(() -> new UserError("\"" + text + "\" is not a version number such as 1.2.3."));
    }

    public static Optional<SemVer> parse(String text) {
        Matcher parts = Syntax.VERSION.matcher(text.strip());
        if (!parts.matches()) {
            return Optional.empty();
        }
        List<BigInteger> numbers = IntStream.rangeClosed(1, 3)
                .mapToObj(group -> new BigInteger(Objects.toString(parts.group(group), "0")))
                .toList();
        return Optional.of(new SemVer(numbers, identifiers(parts, 4), identifiers(parts, 6)));
    }

    /// A bare `-` or `+` gives one empty identifier: the lowest prerelease, or the highest build.
    private static List<String> identifiers(Matcher parts, int signGroup) {
        return parts.group(signGroup) == null
                ? List.of()
                : List.of(Objects.toString(parts.group(signGroup + 1), "").split("\\.", -1));
    }

    public SemVer withoutBuild() {
        return new SemVer(numbers, prerelease, List.of());
    }

    /// Names the releases that are compatible with each other: `2` for 2.1.0, and `0.3` for 0.3.1.
    String series() {
        return numbers.getFirst().signum() == 0
                ? "0." + numbers.get(1)
                : numbers.getFirst().toString();
    }

    @Override
    public int compareTo(SemVer other) {
        return Comparator.comparing(SemVer::numbers, inTurn(Comparator.<BigInteger>naturalOrder()))
                .thenComparing(version -> version.prerelease.isEmpty())
                .thenComparing(version -> !version.prerelease.equals(List.of("")))
                .thenComparing(SemVer::prerelease, inTurn(SemVer::compareIdentifiers))
                .thenComparing(version -> version.build.equals(List.of("")))
                .thenComparing(SemVer::build, inTurn(SemVer::compareIdentifiers))
                .compare(this, other);
    }

    private static <T> Comparator<List<T>> inTurn(Comparator<T> order) {
        return (one, other) -> IntStream.range(0, Math.min(one.size(), other.size()))
                .map(index -> order.compare(one.get(index), other.get(index)))
                .filter(difference -> difference != 0)
                .findFirst()
                .orElse(one.size() - other.size());
    }

    private static int compareIdentifiers(String one, String other) {
        boolean oneIsNumber = one.matches("\\d+");
        if (oneIsNumber != other.matches("\\d+")) {
            return oneIsNumber ? -1 : 1;
        }
        return oneIsNumber ? new BigInteger(one).compareTo(new BigInteger(other)) : one.compareTo(other);
    }

    @Override
    public String toString() {
        return numbers.stream().map(BigInteger::toString).collect(Collectors.joining("."))
                + (prerelease.isEmpty() ? "" : "-" + String.join(".", prerelease))
                + (build.isEmpty() ? "" : "+" + String.join(".", build));
    }
}
