package perfchecker.core.advisor;

import java.util.stream.Stream;
import perfchecker.core.UserError;

/// A revision of the Model Context Protocol. The chosen one is the only one that is tried.
public enum McpRevision {
    STATELESS("2026-07-28"),
    WITH_SESSIONS("2025-11-25");

    private final String date;

    McpRevision(String date) {
        this.date = date;
    }

    public String date() {
        return date;
    }

    static McpRevision of(String date) {
        return Stream.of(values())
                .filter(revision -> revision.date.equals(date))
                .findFirst()
                .orElseThrow(() -> new UserError("`mcp_version` must be 2026-07-28 or 2025-11-25."));
    }
}
