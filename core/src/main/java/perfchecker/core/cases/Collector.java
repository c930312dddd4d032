package perfchecker.core.cases;

import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import perfchecker.core.profile.ProfileKind;

/// What takes the samples.
public enum Collector {
    TIMER(null),
    BENCHMARK("BenchmarkTools"),
    CHAIRMARK("Chairmarks"),
    PROFILE(null),
    PROFILE_ALLOC(null);

    private final @Nullable String juliaPackage;

    Collector(@Nullable String juliaPackage) {
        this.juliaPackage = juliaPackage;
    }

    /// The name in catalogs, bundles and reports.
    public String key() {
        return name().toLowerCase(Locale.ROOT);
    }

    /// The package that the user's environment must provide.
    public Optional<String> juliaPackage() {
        return Optional.ofNullable(juliaPackage);
    }

    public boolean takesTimings() {
        return profileKind().isEmpty();
    }

    public Optional<ProfileKind> profileKind() {
        return switch (this) {
            case PROFILE -> Optional.of(ProfileKind.CPU);
            case PROFILE_ALLOC -> Optional.of(ProfileKind.ALLOC);
            case TIMER, BENCHMARK, CHAIRMARK -> Optional.empty();
        };
    }
}
