package perfchecker.julia.environment;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// A way to meet a [Need].
///
/// @param manifest the file that proposes it
/// @param binding whether it is the only way, whatever any compat entry says
record Offer(Dependency dependency, @Nullable Path manifest, boolean binding) {

    static Offer binding(Dependency dependency) {
        return new Offer(dependency, null, true);
    }

    static Offer possible(Dependency dependency) {
        return new Offer(dependency, null, false);
    }

    List<Need> needs() {
        return Need.listed(dependency.declared().deps(), dependency.declared(), this);
    }

    List<Need> weakNeeds() {
        return Need.listed(dependency.declared().weakdeps(), dependency.declared(), this);
    }
}
