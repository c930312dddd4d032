package perfchecker.app.window.ui;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import perfchecker.core.UserError;
import perfchecker.core.report.Units;
import perfchecker.core.settings.UserFolders;

/// Times, counts and paths as the screens write and read them.
public final class Wording {
    private static final DateTimeFormatter MOMENT = DateTimeFormatter.ofPattern("d MMM yyyy, HH:mm", Locale.ENGLISH);

    private Wording() {}

    public static String moment(Instant time) {
        return MOMENT.format(time.atZone(ZoneId.systemDefault()));
    }

    public static String count(long count, String noun) {
        return Units.count((double) count) + " " + noun + (count == 1 ? "" : "s");
    }

    /// Shortens the home folder to `~`.
    public static String path(Path path) {
        Path home = UserFolders.home();
        return path.startsWith(home)
                ? Path.of("~").resolve(home.relativize(path)).toString()
                : path.toString();
    }

    /// Reads a path as people type or paste it: with spaces or quotes around it, or starting with `~`.
    ///
    /// @return null for blank text
    public static @Nullable Path typedPath(String text, Path base) {
        String bare = text.strip().replaceFirst("^([\"'])(.*)\\1$", "$2");
        if (bare.isEmpty()) {
            return null;
        }
        try {
            Path path = Path.of(bare);
            return path.startsWith("~")
                    ? UserFolders.home().resolve(Path.of("~").relativize(path))
                    : base.resolve(path).normalize();
        } catch (InvalidPathException e) {
            throw new UserError("That is not a path: " + e.getReason() + ". Use Browse to pick it.", e);
        }
    }
}
