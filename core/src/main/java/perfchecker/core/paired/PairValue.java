package perfchecker.core.paired;

/// One metric of one pair.
///
/// @param logRatio of candidate over baseline; infinite when only one side is zero
/// @param constant whether every sample of a side had that side's value
public record PairValue(double baseline, double candidate, double logRatio, boolean constant) {
    static double logRatioOf(double baseline, double candidate) {
        return baseline == candidate ? 0 : Math.log(candidate / baseline);
    }
}
