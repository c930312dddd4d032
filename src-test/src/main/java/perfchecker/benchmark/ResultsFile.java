package perfchecker.benchmark;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import perfchecker.core.AtomicFiles;
import perfchecker.core.TextFiles;
import perfchecker.core.UserError;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.json.JsonMapper;

/// The finished runs, one JSON object a line.
record ResultsFile(Path file) {
    static final JsonMapper JSON = JsonMapper.shared();

    List<RunResult> read() {
        var results = new ArrayList<RunResult>();
        for (String line : text().lines().toList()) {
            try {
                results.add(JSON.readValue(line, RunResult.class));
            } catch (JacksonException e) {
                throw new UserError(file + ":" + (results.size() + 1) + " is no result: " + e.getOriginalMessage(), e);
            }
        }
        return results;
    }

    /// Being killed meanwhile leaves no half line.
    void append(RunResult result) {
        AtomicFiles.writeString(file, text() + JSON.writeValueAsString(result) + "\n");
    }

    private String text() {
        return Files.exists(file) ? TextFiles.read(file) : "";
    }
}
