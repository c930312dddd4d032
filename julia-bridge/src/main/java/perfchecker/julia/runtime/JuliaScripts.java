package perfchecker.julia.runtime;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import perfchecker.core.AtomicFiles;
import perfchecker.core.Sha256;
import perfchecker.core.settings.UserFolders;

/// Puts the Julia scripts that ship inside the app where Julia can read them.
public final class JuliaScripts {
    private JuliaScripts() {}

    /// The resource `name` beside `owner`, as a file in the cache that is named after its content.
    public static Path install(UserFolders folders, Class<?> owner, String name) {
        String text = read(owner, name);
        Path file = folders.cache().resolve("scripts", Sha256.of(text).substring(0, 12) + "-" + name);
        restore(file, text);
        return file.toAbsolutePath();
    }

    /// The same for a script that needs further files, in a folder that is named after them all.
    public static Path install(UserFolders folders, Class<?> owner, String script, List<String> companions) {
        var texts = new LinkedHashMap<String, String>();
        Stream.concat(companions.stream(), Stream.of(script)).forEach(name -> texts.put(name, read(owner, name)));
        Path folder = folders.cache()
                .toAbsolutePath()
                .resolve("scripts", Sha256.of(texts.toString()).substring(0, 12));
        texts.forEach((name, text) -> restore(folder.resolve(name), text));
        return folder.resolve(script);
    }

    /// An intact file keeps its time, by which Julia 1.10 decides whether to compile again.
    private static void restore(Path file, String text) {
        if (!holds(file, text)) {
            AtomicFiles.writeString(file, text);
        }
    }

    private static boolean holds(Path file, String text) {
        try {
            return Files.readString(file).equals(text);
        } catch (IOException _) {
            return false;
        }
    }

    public static String read(Class<?> owner, String name) {
        try (InputStream in = Objects.requireNonNull(owner.getResourceAsStream(name), name)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
