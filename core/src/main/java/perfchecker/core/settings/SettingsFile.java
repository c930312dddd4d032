package perfchecker.core.settings;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.function.UnaryOperator;
import perfchecker.core.AtomicFiles;
import perfchecker.core.FileProblems;
import perfchecker.core.TextFiles;

/// The user's `settings.toml`. A file that cannot be understood is named and never overwritten.
public final class SettingsFile implements SettingsStore {
    /// A file lock is held by the whole process, so threads must take turns before they ask for it.
    private static final Object TURN = new Object();

    private final Path folder;
    private final Path file;

    public SettingsFile(UserFolders folders) {
        folder = folders.settings();
        file = folder.resolve("settings.toml");
    }

    @Override
    public Settings load() {
        return Files.notExists(file) ? Settings.DEFAULTS : SettingsToml.parse(TextFiles.read(file), file);
    }

    @Override
    public void update(UnaryOperator<Settings> change) {
        synchronized (TURN) {
            try (FileChannel lockFile = openLockFile();
                    var _ = lockFile.lock()) {
                Settings before = load();
                Settings after = change.apply(before);
                if (!after.equals(before)) {
                    save(after);
                }
            } catch (IOException e) {
                throw FileProblems.error("Cannot write " + file, e);
            }
        }
    }

    private FileChannel openLockFile() throws IOException {
        Files.createDirectories(folder);
        return FileChannel.open(folder.resolve("settings.lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
    }

    private void save(Settings settings) throws IOException {
        String text = SettingsToml.format(settings);
        // A value that could not be read back would lock the user out of every later command.
        SettingsToml.parse(text, file);
        // People link this file into a repository of their own; the link must survive the rename.
        AtomicFiles.writeString(Files.exists(file) ? file.toRealPath() : file, text);
    }
}
