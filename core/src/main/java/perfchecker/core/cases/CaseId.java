package perfchecker.core.cases;

/// Names a case: its declared id, and the implementation where a scenario has several.
public record CaseId(String id, String implementation) {
    public static final String DEFAULT_IMPLEMENTATION = "default";

    public static CaseId of(String id) {
        return new CaseId(id, DEFAULT_IMPLEMENTATION);
    }

    public String label() {
        return implementation.equals(DEFAULT_IMPLEMENTATION) ? id : id + " [" + implementation + "]";
    }
}
