package perfchecker.core.source;

import java.time.Instant;
import java.util.List;

/// A commit. Hashes are full.
public record Commit(String hash, List<String> parents, String subject, String author, Instant time) {
    public String shortHash() {
        return hash.substring(0, 8);
    }
}
