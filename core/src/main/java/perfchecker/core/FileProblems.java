package perfchecker.core;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.DirectoryNotEmptyException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import java.util.Objects;

/// Says in plain words why work on a file failed. Java's own message is often a bare path.
public final class FileProblems {
    private FileProblems() {}

    /// An error that reads `failed`, a colon and the cause.
    public static UserError error(String failed, Exception cause) {
        return new UserError(failed + ": " + describe(cause) + ".", cause);
    }

    public static String describe(Throwable cause) {
        return switch (cause) {
            case UncheckedIOException wrapper -> describe(Objects.requireNonNull(wrapper.getCause()));
            case AccessDeniedException denied -> "permission is denied for " + file(denied);
            case NoSuchFileException absent -> file(absent) + " does not exist";
            case FileAlreadyExistsException present -> file(present) + " is in the way";
            case NotDirectoryException plain -> file(plain) + " is not a folder";
            case DirectoryNotEmptyException filled -> file(filled) + " is not empty";
            case FileSystemException other when other.getReason() != null -> other.getReason();
            case IOException other when other.getMessage() != null -> other.getMessage();
            default -> cause.toString();
        };
    }

    private static String file(FileSystemException cause) {
        return AtomicFiles.finalName(String.valueOf(cause.getFile()));
    }
}
