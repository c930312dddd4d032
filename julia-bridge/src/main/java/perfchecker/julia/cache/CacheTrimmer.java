package perfchecker.julia.cache;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import perfchecker.core.Folders;
import perfchecker.core.settings.UserFolders;

/// Keeps the cache within its size. Downloaded packages are not counted and stay, as they cannot be rebuilt offline.
public final class CacheTrimmer {
    private final CacheLayout layout;

    /// Files that go together.
    ///
    /// @param owner the entry whose lease protects them
    private record Item(Path owner, List<Path> paths, long bytes, long lastUsed) {}

    public CacheTrimmer(UserFolders folders) {
        this.layout = new CacheLayout(folders);
    }

    /// Removes the least recently used exports, environments and compiled files until the rest fits.
    /// What is leased stays, and all compiled files stay while any environment is open.
    public void trim(long limitBytes) {
        var items = new ArrayList<Item>();
        addEntries(layout.exports(), items);
        addEntries(layout.environments(), items);
        addCompiled(layout.depot().resolve("compiled"), items);
        long total = items.stream().mapToLong(Item::bytes).sum();
        items.sort(Comparator.comparingLong(Item::lastUsed));
        for (Item item : items) {
            if (total > limitBytes && remove(item)) {
                total -= item.bytes;
            }
        }
    }

    private static void addEntries(Path parent, List<Item> items) {
        for (Path folder : children(parent)) {
            if (Folders.isFolder(folder)) {
                Path note = Lease.useNote(folder);
                List<Path> paths = List.of(ExportFolder.listFile(folder), note, folder);
                items.add(
                        new Item(folder, paths, notedSize(folder), note.toFile().lastModified()));
            }
        }
    }

    /// A compiled package is a `.ji` file, which Julia touches when it loads it, and a library of the same name.
    private void addCompiled(Path folder, List<Item> items) {
        Map<String, List<Path>> byStem = new HashMap<>();
        for (Path path : children(folder)) {
            String name = String.valueOf(path.getFileName());
            if (Folders.isFolder(path) && !name.endsWith(".dSYM")) {
                addCompiled(path, items);
            } else {
                byStem.computeIfAbsent(name.split("\\.", 2)[0], _ -> new ArrayList<>())
                        .add(path);
            }
        }
        for (List<Path> paths : byStem.values()) {
            long bytes = paths.stream().mapToLong(CacheTrimmer::size).sum();
            long lastUsed = paths.stream()
                    .mapToLong(path -> path.toFile().lastModified())
                    .max()
                    .orElseThrow();
            items.add(new Item(layout.depot(), paths, bytes, lastUsed));
        }
    }

    /// A folder without a note was left by a crash, or is being written.
    private static long notedSize(Path folder) {
        try {
            return Long.parseLong(Files.readString(Lease.useNote(folder)));
        } catch (IOException | NumberFormatException e) {
            return size(folder);
        }
    }

    private static long size(Path path) {
        return Folders.isFolder(path)
                ? children(path).stream().mapToLong(CacheTrimmer::size).sum()
                : path.toFile().length();
    }

    /// Another run may remove a folder while this one looks.
    private static List<Path> children(Path folder) {
        try {
            return Folders.children(folder);
        } catch (IOException e) {
            return List.of();
        }
    }

    /// What cannot be removed now stays for the next time; that is no reason to fail a finished run.
    private static boolean remove(Item item) {
        Optional<EntryLock> lock = EntryLock.tryToChange(item.owner);
        if (lock.isEmpty()) {
            return false;
        }
        try (var _ = lock.get()) {
            if (EntryLock.isInUse(item.owner)) {
                return false;
            }
            for (Path path : item.paths) {
                Folders.delete(path);
            }
            return true;
        } catch (IOException e) {
            return false;
        }
    }
}
