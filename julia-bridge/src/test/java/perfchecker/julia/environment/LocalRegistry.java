package perfchecker.julia.environment;

import static perfchecker.julia.environment.Workshop.uuid;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import perfchecker.core.AtomicFiles;

/// A registry in the user's depot whose packages come from `file://` repositories.
final class LocalRegistry {
    private final Workshop shop;
    private final Path remotes;
    private final Path folder;

    LocalRegistry(Workshop shop, Path remotes) {
        this.shop = shop;
        this.remotes = remotes;
        this.folder = shop.depot.resolve("registries/Local");
        AtomicFiles.writeString(
                folder.resolve("Registry.toml"), "name = \"Local\"\nuuid = \"" + uuid("Local") + "\"\n[packages]\n");
    }

    /// Commits and registers a version, and gives its tree hash.
    String release(String name, String version) throws IOException {
        String treeHash = commit(name, version);
        if (!Files.exists(folder.resolve(name))) {
            append("Registry.toml", uuid(name) + " = {name = \"" + name + "\", path = \"" + name + "\"}\n");
            AtomicFiles.writeString(
                    folder.resolve(name, "Package.toml"),
                    "name = \"" + name + "\"\nuuid = \"" + uuid(name) + "\"\nrepo = \"" + url(name) + "\"\n");
        }
        append(name + "/Versions.toml", "[\"" + version + "\"]\ngit-tree-sha1 = \"" + treeHash + "\"\n");
        return treeHash;
    }

    /// Commits and tags a version without registering it.
    String commit(String name, String version) {
        Workshop.writePackage(remotes.resolve(name), name, version, version, "");
        git(name, "init", "-q");
        git(name, "add", ".");
        git(name, "-c", "user.name=Test", "-c", "user.email=test@example.org", "commit", "-qm", version);
        git(name, "tag", "v" + version);
        return git(name, "rev-parse", "HEAD^{tree}");
    }

    String url(String name) {
        return "file://" + remotes.resolve(name);
    }

    String git(String name, String... arguments) {
        var command = new ArrayList<>(List.of("git"));
        command.addAll(List.of(arguments));
        return shop.run(command, remotes.resolve(name), Map.of("GIT_CONFIG_GLOBAL", "/dev/null"));
    }

    private void append(String file, String text) throws IOException {
        Files.writeString(folder.resolve(file), text, StandardOpenOption.CREATE, StandardOpenOption.APPEND);
    }
}
