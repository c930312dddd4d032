package perfchecker.git;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.eclipse.jgit.lib.ObjectId;
import org.jspecify.annotations.Nullable;
import perfchecker.core.json.CanonicalJson;
import perfchecker.core.json.Json;
import perfchecker.core.source.TreeFile;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/// What a [FileSwap] is about to do, written before it touches a file. It lies in Git's folder, where no clone
/// can plant one and `git clean` does not reach.
///
/// @param action `apply` or `restore`, for the message
/// @param folder the package's, which holds the staging folder
/// @param permissions of the edited files and the folders above them that exist before the swap
record Journal(String action, String folder, List<FileEdit> edits, Map<String, Integer> permissions) {
    void write(Path file) throws IOException {
        ObjectNode json = Json.object().put("action", action).put("folder", folder);
        json.set("edits", Json.array(edits, Journal::toJson));
        permissions.forEach(json.putObject("permissions")::put);
        Path draft = file.resolveSibling("draft.json");
        Files.writeString(
                draft,
                CanonicalJson.write(json),
                StandardOpenOption.CREATE,
                StandardOpenOption.TRUNCATE_EXISTING,
                StandardOpenOption.SYNC);
        Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
    }

    static Journal read(Path file) {
        JsonNode json = Json.read(file);
        var permissions = new HashMap<String, Integer>();
        json.path("permissions").forEachEntry((path, bits) -> permissions.put(path, bits.intValue()));
        List<FileEdit> edits = json.path("edits")
                .valueStream()
                .map(edit -> new FileEdit(Json.text(edit, "path"), state(edit.get("before")), state(edit.get("after"))))
                .toList();
        return new Journal(Json.text(json, "action"), Json.text(json, "folder"), edits, permissions);
    }

    private static ObjectNode toJson(FileEdit edit) {
        ObjectNode json = Json.object().put("path", edit.path());
        put(json, "before", edit.before());
        put(json, "after", edit.after());
        return json;
    }

    private static void put(ObjectNode edit, String side, @Nullable FileState state) {
        if (state != null) {
            edit.putObject(side).put("blob", state.blob().name()).put("kind", Json.key(state.kind()));
        }
    }

    private static @Nullable FileState state(@Nullable JsonNode json) {
        return json == null
                ? null
                : new FileState(
                        ObjectId.fromString(Json.text(json, "blob")),
                        Json.constant(TreeFile.Kind.class, Json.text(json, "kind"), "A file's kind"));
    }
}
