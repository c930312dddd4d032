package perfchecker.core.paired;

import java.util.List;

/// A sequential test of the median of log ratios, which assumes nothing about their distribution.
///
/// It bets on each pair falling beyond a threshold. If at most half truly do, the chance that the winnings ever
/// reach `1 / alpha` is at most `alpha` (Ville's inequality), so one may look after every pair and stop at will.
final class SignTest {
    /// For claiming a change. The bold stake wins soonest; the others survive outliers.
    static final SignTest CHANGE = new SignTest(List.of(new Bet(0.72, 1), new Bet(0.14, 0.8), new Bet(0.14, 0.5)));

    /// For bounding a change. Four agreeing pairs reach [#BOUND_ALPHA], and an outlier costs three more.
    static final SignTest BOUND = new SignTest(List.of(new Bet(1, 0.8)));

    static final double BOUND_ALPHA = 0.1;

    /// A share of the starting capital, and the part of its winnings that it stakes on each pair.
    private record Bet(double share, double stake) {}

    private final List<Bet> bets;

    private SignTest(List<Bet> bets) {
        this.bets = bets;
    }

    double winnings(int hits, int pairs) {
        return bets.stream()
                .mapToDouble(bet -> bet.share * Math.pow(1 + bet.stake, hits) * Math.pow(1 - bet.stake, pairs - hits))
                .sum();
    }

    boolean proves(int hits, int pairs, double alpha) {
        return winnings(hits, pairs) * alpha >= 1;
    }

    /// How many more hits in a row would be proof.
    int hitsMissing(int hits, int pairs, double alpha) {
        int more = 0;
        while (!proves(hits + more, pairs + more, alpha)) {
            more++;
        }
        return more;
    }

    /// How many of the lowest and of the highest values lie outside the interval for the median.
    int outliersAllowed(int pairs, double alpha) {
        int misses = 0;
        while (proves(pairs - misses - 1, pairs, alpha)) {
            misses++;
        }
        return misses;
    }
}
