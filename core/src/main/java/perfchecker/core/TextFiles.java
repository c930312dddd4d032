package perfchecker.core;

import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/// Reads the text files that a user names.
public final class TextFiles {
    private TextFiles() {}

    public static String read(Path file) {
        try {
            return Files.readString(file);
        } catch (IOException e) {
            throw unreadable(file, e);
        }
    }

    /// Says in plain words why a file could not be read.
    public static UserError unreadable(Path file, IOException cause) {
        String message = switch (cause) {
            case NoSuchFileException _ -> file + " does not exist.";
            case CharacterCodingException _ -> file + " is not UTF-8 text. Save it as UTF-8.";
            default -> "Cannot read " + file + ": " + FileProblems.describe(cause) + ".";
        };
        return new UserError(message, cause);
    }
}
