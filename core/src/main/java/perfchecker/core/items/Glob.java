package perfchecker.core.items;

import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.nio.file.PathMatcher;

/// A pattern of `JuliaTestItems.toml`, which must match a file's whole path.
record Glob(PathMatcher matcher) {
    /// Fails with a `PatternSyntaxException` on a character class that is malformed.
    static Glob of(String pattern) {
        String written = pattern.replace('\\', '/');
        String body = written.replaceFirst("/$", "");
        String anchored = body.contains("/") ? body.replaceFirst("^/", "") : "**/" + body;
        // Java's globs differ in that braces are special, and that `**/` needs at least one folder.
        String glob = anchored.replaceAll("[{}]", "\\\\$0").replace("[^", "[!").replace("**/", "{**/,}");
        return new Glob(FileSystems.getDefault().getPathMatcher("glob:" + glob + (written.endsWith("/") ? "/**" : "")));
    }

    boolean matches(String path) {
        return matcher.matches(Path.of(path));
    }
}
