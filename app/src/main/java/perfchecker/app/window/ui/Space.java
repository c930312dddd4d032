package perfchecker.app.window.ui;

/// The one spacing scale, in pixels. The style sheet uses the same steps.
public final class Space {
    public static final double XS = 4;
    public static final double S = 8;
    public static final double M = 12;
    public static final double L = 16;
    public static final double XL = 24;

    private Space() {}
}
