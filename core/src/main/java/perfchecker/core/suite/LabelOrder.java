package perfchecker.core.suite;

import java.text.Collator;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import perfchecker.core.json.CanonicalJson;

/// The two orders of target labels.
public final class LabelOrder {
    private static final String DEV_PREFIX = "dev@";

    private LabelOrder() {}

    /// As the files of PerfChecker.jl have it: releases first, and a label that is no version counts as 0.0.0.
    public static <T> Comparator<T> inFiles(Function<T, String> label, Function<T, String> kind) {
        return Comparator.comparing((T item) -> !kind.apply(item).equals(TargetKind.RELEASE.key()))
                .thenComparing(item -> SemVer.parse(label.apply(item)).orElse(SemVer.ZERO))
                .thenComparing(label, CanonicalJson.BY_CODE_POINT);
    }

    /// As people expect it: by version, `dev@1.2.0` right after `1.2.0`, then names, and a bare `dev` last.
    public static Comparator<String> onScreen() {
        Collator collator = Collator.getInstance(Locale.ROOT);
        // A long list has few different labels, and parsing one costs more than looking it up.
        var versions = new HashMap<String, Optional<SemVer>>();
        Function<String, Optional<SemVer>> version = label -> versions.computeIfAbsent(label, LabelOrder::versionIn);
        return Comparator.comparing((String label) -> label.equals("dev"))
                .thenComparing(label -> version.apply(label).isEmpty())
                .thenComparing(label -> version.apply(label).orElse(SemVer.ZERO))
                .thenComparing(label -> version.apply(label).isPresent() && label.startsWith(DEV_PREFIX))
                .thenComparing((one, other) -> one.equals(other) ? 0 : collator.compare(one, other));
    }

    static Optional<SemVer> versionIn(String label) {
        return SemVer.parse(label.startsWith(DEV_PREFIX) ? label.substring(DEV_PREFIX.length()) : label)
                .map(SemVer::withoutBuild);
    }
}
