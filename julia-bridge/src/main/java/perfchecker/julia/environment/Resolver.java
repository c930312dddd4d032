package perfchecker.julia.environment;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import perfchecker.julia.environment.Dependency.Origin;

/// Picks one offer for a package and for all that it depends on.
///
/// It takes the best offer for each, and on a conflict rules out one offer and starts again. That ends quickly and
/// never breaks a bound, but can miss a solution; Pkg is asked then.
record Resolver(Function<Need, Stream<Offer>> offers) {

    /// The packages reached, by UUID, and the needs that they leave open.
    record Attempt(Map<String, Offer> chosen, List<Need> unmet) {}

    /// Adds a package without changing any that is `settled`. If that fails, gives the attempt with the best offers.
    Attempt extend(Map<String, Offer> settled, Need root) {
        var ruledOut = new HashSet<Origin>();
        Attempt first = attempt(settled, root, ruledOut);
        Attempt latest = first;
        while (!latest.unmet.isEmpty()) {
            Optional<Offer> culprit = culprit(latest, settled, ruledOut);
            if (culprit.isEmpty() || !ruledOut.add(culprit.get().dependency().origin())) {
                return first;
            }
            latest = attempt(settled, root, ruledOut);
        }
        return latest;
    }

    private Attempt attempt(Map<String, Offer> settled, Need root, Set<Origin> ruledOut) {
        var chosen = new LinkedHashMap<>(settled);
        var unmet = new ArrayList<Need>();
        var open = new ArrayDeque<>(List.of(root));
        while (!open.isEmpty()) {
            Need need = open.remove();
            Offer held = chosen.get(need.uuid());
            if (held == null) {
                Optional<Offer> best = suitable(need, ruledOut).findFirst();
                if (best.isPresent()) {
                    chosen.put(need.uuid(), best.get());
                    open.addAll(best.get().needs());
                } else {
                    unmet.add(need);
                }
            } else if (need.by() != null && !need.accepts(held)) {
                unmet.add(need);
            }
        }
        for (Offer offer : chosen.values()) {
            for (Need weak : offer.weakNeeds()) {
                Offer held = chosen.get(weak.uuid());
                if (held != null && !weak.accepts(held)) {
                    unmet.add(weak);
                }
            }
        }
        return new Attempt(chosen, unmet);
    }

    private Stream<Offer> suitable(Need need, Set<Origin> ruledOut) {
        return offers.apply(need)
                .filter(offer -> !ruledOut.contains(offer.dependency().origin()) && need.accepts(offer));
    }

    /// The version that is in the way if another would do, or else the version that made the demand.
    private Optional<Offer> culprit(Attempt attempt, Map<String, Offer> settled, Set<Origin> ruledOut) {
        Need need = attempt.unmet.getFirst();
        List<Need> firmNeeds = attempt.chosen.values().stream()
                .filter(offer -> !isReplaceable(offer, settled))
                .flatMap(offer -> offer.needs().stream())
                .filter(other -> other.uuid().equals(need.uuid()))
                .toList();
        boolean anotherWouldDo =
                suitable(need, ruledOut).anyMatch(offer -> firmNeeds.stream().allMatch(firm -> firm.accepts(offer)));
        Offer inTheWay = anotherWouldDo ? attempt.chosen.get(need.uuid()) : null;
        return Stream.concat(Stream.ofNullable(inTheWay), Stream.ofNullable(need.by()))
                .filter(offer -> isReplaceable(offer, settled))
                .findFirst();
    }

    /// A folder is never given up for a release: that would measure other code than the user's.
    private static boolean isReplaceable(Offer offer, Map<String, Offer> settled) {
        return offer.dependency().origin() instanceof Origin.Stored
                && !settled.containsKey(offer.dependency().uuid());
    }
}
