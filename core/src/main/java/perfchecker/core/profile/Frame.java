package perfchecker.core.profile;

import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import perfchecker.core.json.Json;

/// A function, at a line.
///
/// @param file relative to the package's folder if it lies inside it
/// @param line 0 if it is unknown or merged away
/// @param dispatches whether a call from here was resolved at run time
/// @param collects whether the garbage collector ran under it
public record Frame(String function, String file, int line, Origin origin, boolean dispatches, boolean collects) {
    private static final Pattern LABEL = Pattern.compile("(.*) \\((.*):(-?\\d{1,9})\\)");
    private static final Pattern PACKAGE_FOLDER =
            Pattern.compile("(?:.*/)?(?:packages/([^/]+)/[^/]+|([^/]+?)(?:\\.jl)?)/(?:src|ext)/.*");
    private static final Pattern GENERATED_NUMBER = Pattern.compile("#\\d+");

    /// Whose code it is. The innermost frame of the first of these that a stack has is charged with its cost.
    public enum Origin {
        PACKAGE,
        WORKLOAD,
        /// Julia itself, or a dependency.
        LIBRARY,
        /// No code: the type of an allocation, which ends its stack.
        TYPE
    }

    public Frame(String function, String file, int line, Origin origin) {
        this(function, file, line, origin, false, false);
    }

    /// Reads `function (file:line)`, or any other text as a function's name.
    static Frame ofLabel(String label) {
        Matcher parts = LABEL.matcher(label);
        return parts.matches()
                ? imported(parts.group(1), parts.group(2), Integer.parseInt(parts.group(3)))
                : imported(label, "", 0);
    }

    /// A frame of a profile that does not say which package it is about. Only our own relative paths tell.
    static Frame imported(String function, String file, int line) {
        return new Frame(
                function,
                file,
                Math.max(0, line),
                file.startsWith("src/") || file.startsWith("ext/") ? Origin.PACKAGE : Origin.LIBRARY);
    }

    public String label() {
        return file.isEmpty() ? function : function + " (" + file + ":" + line + ")";
    }

    /// Such as `src/parse.jl:12`.
    public String place() {
        return line > 0 ? file + ":" + line : file;
    }

    /// What colours it: the package that it belongs to.
    public String owner() {
        if (origin != Origin.LIBRARY) {
            return Json.key(origin);
        }
        Matcher folder = PACKAGE_FOLDER.matcher(file);
        return folder.matches() ? Objects.requireNonNullElse(folder.group(1), folder.group(2)) : "Base";
    }

    Frame at(int otherLine) {
        return new Frame(function, file, otherLine, origin, dispatches, collects);
    }

    Frame marked(boolean withDispatch, boolean withCollection) {
        return new Frame(function, file, line, origin, withDispatch, withCollection);
    }

    Frame from(Origin other) {
        return new Frame(function, file, line, other, dispatches, collects);
    }

    /// Without what differs between two checkouts or compilations of one function.
    Frame portable() {
        String inPackage = file.substring(file.lastIndexOf("/src/") + 1);
        return new Frame(
                GENERATED_NUMBER.matcher(function).replaceAll("#"),
                origin == Origin.LIBRARY ? file : inPackage,
                0,
                origin,
                dispatches,
                collects);
    }

    /// Whether its function or file holds some text, which is in lower case.
    public boolean mentions(String text) {
        return function.toLowerCase(Locale.ROOT).contains(text)
                || file.toLowerCase(Locale.ROOT).contains(text);
    }
}
