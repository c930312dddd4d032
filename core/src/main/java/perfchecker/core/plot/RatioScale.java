package perfchecker.core.plot;

/// Places ratios on one axis that shows both a few percent and a factor of four: it is even near 1 and
/// compressed further out. A ratio and its inverse lie equally far from the middle.
public record RatioScale(double tolerance) {
    private static final double FURTHEST_RATIO = 4;
    private static final double NARROWEST_EVEN_PART = 0.02;

    /// From 0 to 1, with an unchanged value at 0.5. Ratios past the ends lie on them.
    public double position(double ratio) {
        return 0.5 + Math.clamp(compressed(ratio) / compressed(FURTHEST_RATIO), -1, 1) / 2;
    }

    private double compressed(double ratio) {
        double steps = Math.log(ratio) / Math.log1p(Math.max(tolerance, NARROWEST_EVEN_PART));
        return Math.copySign(Math.log1p(Math.abs(steps)), steps);
    }
}
