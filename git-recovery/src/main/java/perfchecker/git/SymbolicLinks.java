package perfchecker.git;

import java.io.File;
import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.ValueLayout;
import java.lang.invoke.MethodHandle;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import perfchecker.core.OperatingSystem;
import perfchecker.core.UserError;

/// Writes links exactly, and finds those that lead out of a tree.
final class SymbolicLinks {
    /// Linux gives up after as many.
    private static final int MOST_HOPS = 40;

    private SymbolicLinks() {}

    static String target(Path link) throws IOException {
        String target = Files.readSymbolicLink(link).toString().replace(File.separatorChar, '/');
        if (target.contains("\uFFFD")) {
            throw new UserError("The target of the link " + link + " is not UTF-8, so it cannot be saved exactly.");
        }
        return target;
    }

    /// `Path` drops the `/` that a shell completes a folder's name with, so such a link is made by the system call.
    static void create(Path link, String target) throws IOException {
        Path parsed = Path.of(target);
        if (OperatingSystem.CURRENT == OperatingSystem.WINDOWS
                || parsed.toString().equals(target)) {
            Files.createSymbolicLink(link, parsed);
        } else if (symlink(target, link.toString()) != 0) {
            throw new IOException("Cannot create the link " + link);
        }
    }

    /// The links that are absolute, or that lead above the top or into `.git`, also by way of other links.
    ///
    /// @param targets of every link, by its path
    static List<String> escaping(Map<String, String> targets) {
        return targets.keySet().stream()
                .filter(link -> escapes(link, targets))
                .sorted()
                .toList();
    }

    private static boolean escapes(String link, Map<String, String> targets) {
        var ahead = new ArrayDeque<>(List.of(link.split("/", -1)));
        var reached = new ArrayList<String>();
        for (int hops = 0; !ahead.isEmpty() && hops <= MOST_HOPS; ) {
            String name = ahead.removeFirst();
            if (name.equalsIgnoreCase(".git") || (name.equals("..") && reached.isEmpty())) {
                return true;
            }
            if (name.equals("..")) {
                reached.removeLast();
            } else if (!name.isEmpty() && !name.equals(".")) {
                reached.add(name);
                String target = targets.get(String.join("/", reached));
                if (target != null) {
                    if (target.matches("(?s)(/|\\p{Alpha}:[/\\\\]).*")) {
                        return true;
                    }
                    reached.removeLast();
                    List.of(target.split("/", -1)).reversed().forEach(ahead::addFirst);
                    hops++;
                }
            }
        }
        return false;
    }

    private static int symlink(String target, String link) throws IOException {
        Linker linker = Linker.nativeLinker();
        MethodHandle symlink = linker.downcallHandle(
                linker.defaultLookup().findOrThrow("symlink"),
                FunctionDescriptor.of(ValueLayout.JAVA_INT, ValueLayout.ADDRESS, ValueLayout.ADDRESS));
        try (Arena arena = Arena.ofConfined()) {
            return (int) symlink.invokeExact(arena.allocateFrom(target), arena.allocateFrom(link));
        } catch (Throwable e) {
            throw new IOException("Cannot create the link " + link, e);
        }
    }
}
