package perfchecker.core.paired;

import java.util.List;

/// A sequential test that scores from -1 to 1 have a positive mean. It assumes nothing else about them.
///
/// It stakes part of its capital on each score. If the true mean is not positive, the chance that the capital ever
/// grows by `1 / alpha` is at most `alpha` (Ville's inequality), so one may look after every pair and stop at will.
record Wager(List<Bet> bets, double alpha) {
    /// For bounding a change. Three full scores are enough, and an outlier costs three more.
    static final Wager BOUND = new Wager(List.of(new Bet(1, 0.8)), 0.2);

    /// A share of the starting capital, and the part of its winnings that it stakes on each score.
    record Bet(double share, double stake) {
        double winnings(double[] scores, int furtherFullScores) {
            double capital = share * Math.pow(1 + stake, furtherFullScores);
            for (double score : scores) {
                capital *= 1 + stake * score;
            }
            return capital;
        }
    }

    /// For claiming a change. The bold stake wins soonest; the others survive outliers.
    static Wager change(double alpha) {
        return new Wager(List.of(new Bet(0.72, 1), new Bet(0.14, 0.8), new Bet(0.14, 0.5)), alpha);
    }

    boolean isWon(double[] scores) {
        return isWon(scores, 0);
    }

    /// How many more full scores would win.
    int scoresMissing(double[] scores) {
        int more = 0;
        while (!isWon(scores, more)) {
            more++;
        }
        return more;
    }

    private boolean isWon(double[] scores, int furtherFullScores) {
        return bets.stream()
                                .mapToDouble(bet -> bet.winnings(scores, furtherFullScores))
                                .sum()
                        * alpha
                >= 1;
    }
}
