package perfchecker.core;

/// The systems that the workbench tells apart.
public enum OperatingSystem {
    LINUX,
    MAC,
    WINDOWS;

    public static final OperatingSystem CURRENT = named(System.getProperty("os.name"));

    private static OperatingSystem named(String name) {
        if (name.startsWith("Windows")) {
            return WINDOWS;
        }
        return name.startsWith("Mac") ? MAC : LINUX;
    }
}
