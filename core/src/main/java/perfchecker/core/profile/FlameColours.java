package perfchecker.core.profile;

/// The colours of a flame graph, as RGB. Each is light enough for dark text, on either theme.
public enum FlameColours {
    PACKAGE("By package", "Orange: this package · Yellow: the workload · Grey: Julia · Green: an allocated type"),
    HAZARD("By dispatch and GC", "Red ⚡: runtime dispatch · Purple ♻: garbage collection"),
    CHANGE("By change", "Red ▲: more than in the baseline · Blue ▼: less");

    public static final int NEUTRAL = 0xC9D1D9;

    private static final int[] DEPENDENCIES = {0x9ECBFF, 0xA5D6C8, 0xC8B6F0, 0xB5D99C, 0x8FD3E8, 0xE3B5D8};
    private static final double NOTICEABLE_CHANGE = 0.25;

    private final String title;
    private final String legend;

    FlameColours(String title, String legend) {
        this.title = title;
        this.legend = legend;
    }

    public String title() {
        return title;
    }

    public String legend() {
        return legend;
    }

    /// A colour, and a sign that says the same.
    public record Paint(int rgb, String sign) {}

    public Paint of(Flames flames, Flames.Node node) {
        Frame frame = flames.frame(node);
        return switch (this) {
            case PACKAGE -> new Paint(byOwner(frame), "");
            case HAZARD -> byHazard(frame);
            case CHANGE -> byChange(flames.before(node), flames.span(node).length());
        };
    }

    private static int byOwner(Frame frame) {
        return switch (frame.origin()) {
            case PACKAGE -> 0xFFB77C;
            case WORKLOAD -> 0xF5DE8A;
            case TYPE -> 0xB4E2B0;
            case LIBRARY ->
                frame.owner().equals("Base")
                        ? NEUTRAL
                        : DEPENDENCIES[Math.floorMod(frame.owner().hashCode(), DEPENDENCIES.length)];
        };
    }

    private static Paint byHazard(Frame frame) {
        if (frame.dispatches()) {
            return new Paint(0xFF9C94, "⚡ ");
        }
        return frame.collects() ? new Paint(0xD2A8FF, "♻ ") : new Paint(NEUTRAL, "");
    }

    private static Paint byChange(double before, double after) {
        double change = (after - before) / Math.max(before, after);
        if (Math.abs(change) < NOTICEABLE_CHANGE) {
            return new Paint(NEUTRAL, "");
        }
        return change > 0 ? new Paint(change > 0.5 ? 0xFF9C94 : 0xFFC9C4, "▲ ") : new Paint(0x9ECBFF, "▼ ");
    }
}
