package perfchecker.app.usecase.notebook;

import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Comparator;
import java.util.List;
import java.util.UUID;
import java.util.regex.Pattern;
import perfchecker.core.AtomicFiles;
import perfchecker.core.FileProblems;
import perfchecker.core.Folders;
import perfchecker.core.TextFiles;
import perfchecker.core.UserError;
import perfchecker.core.json.Json;
import perfchecker.core.usecase.Notebooks;
import perfchecker.julia.runtime.JuliaScripts;

/// Writes new Pluto files from the templates, and recognises existing ones.
final class NotebookFiles {
    private static final String HEADER = "### A Pluto.jl notebook ###";
    private static final String CELL = "# ╔═╡ ";
    private static final String ORDER = CELL + "Cell order:";
    private static final int MOST_MIB = 64;

    /// In a template, such a line begins a cell and names its [Look].
    private static final Pattern TEMPLATE_CELL = Pattern.compile("(?m)^(?=#%% )");

    private NotebookFiles() {}

    private enum Look {
        SHOWN,
        /// Only its output shows.
        HIDDEN,
        /// It has nothing to show, and would leave a gap anywhere but at the end.
        BACKSTAGE
    }

    private record Cell(UUID id, Look look, String code) {
        static Cell of(String block) {
            String[] parts = block.split("\n", 2);
            return new Cell(
                    UUID.randomUUID(),
                    Json.constant(Look.class, parts[0].substring("#%% ".length()), "A cell"),
                    parts[1].strip());
        }
    }

    static void create(Notebooks.Kind kind, Path root, Path file) {
        if (!file.toString().endsWith(".jl")) {
            throw new UserError("A notebook's name must end in .jl, and " + file + " does not.");
        }
        if (!throughLinks(file.toAbsolutePath().normalize()).startsWith(root)) {
            throw new UserError("A notebook finds its package from its own place, so it must be inside " + root + ". "
                    + file + " is not.");
        }
        try {
            Files.createDirectories(file.toAbsolutePath().getParent());
            Files.writeString(file, text(kind), StandardOpenOption.CREATE_NEW);
        } catch (FileAlreadyExistsException e) {
            throw new UserError(e.getFile() + " exists already, and was left as it is. Choose another name.", e);
        } catch (IOException e) {
            throw FileProblems.error("Cannot write " + file, e);
        }
    }

    /// The real path of a file that need not exist.
    private static Path throughLinks(Path file) {
        Path parent = file.getParent();
        return Files.exists(file) || parent == null
                ? real(file)
                : throughLinks(parent).resolve(file.getFileName());
    }

    private static String text(Notebooks.Kind kind) {
        List<Cell> cells = TEMPLATE_CELL
                .splitAsStream(
                        "#%% backstage\n" + template("workbench") + template(Json.key(kind)) + template("launching"))
                .map(Cell::of)
                .toList();
        var text = new StringBuilder(HEADER + "\n# v1.0.0\n\nusing Markdown\nusing InteractiveUtils\n\n");
        cells.forEach(cell -> text.append(CELL + cell.id + "\n" + cell.code + "\n\n"));
        text.append(ORDER + "\n");
        cells.stream()
                .sorted(Comparator.comparing(cell -> cell.look == Look.BACKSTAGE))
                .forEach(cell -> text.append((cell.look == Look.SHOWN ? "# ╠═" : "# ╟─") + cell.id + "\n"));
        return text.toString();
    }

    private static String template(String name) {
        return JuliaScripts.read(NotebookFiles.class, name + ".jl").replace("\r\n", "\n");
    }

    /// The notebooks directly in a folder, by their real paths.
    static List<Path> in(Path folder) {
        try {
            return Folders.children(folder).stream()
                    .sorted()
                    .filter(NotebookFiles::isNotebook)
                    .map(NotebookFiles::real)
                    .toList();
        } catch (IOException e) {
            throw TextFiles.unreadable(folder, e);
        }
    }

    private static boolean isNotebook(Path file) {
        try {
            return file.toString().endsWith(".jl") && Files.isRegularFile(require(file));
        } catch (UserError _) {
            return false;
        }
    }

    /// The real path of a notebook. Pluto rewrites whatever it opens, so anything else must not get that far.
    static Path require(Path file) {
        Path real = real(file);
        if (real.toFile().length() > MOST_MIB << 20) {
            throw new UserError(file + " is over the limit of " + MOST_MIB + " MiB for a notebook.");
        }
        String text = TextFiles.read(real);
        if (!text.replaceFirst("^\uFEFF", "").stripLeading().startsWith(HEADER)) {
            throw new UserError(file + " is no Pluto notebook: its first line is not `" + HEADER
                    + "`. Choose another file, or create a new notebook.");
        }
        if (!text.contains(ORDER)) {
            throw new UserError(
                    file + " is cut short: it has no line `" + ORDER + "`. Restore it from Git or a backup.");
        }
        if (text.lines().anyMatch(line -> line.startsWith("<<<<<<< "))) {
            throw new UserError(file + " holds a merge conflict. Resolve it in an editor first.");
        }
        return real;
    }

    /// Pluto refuses a file that has a byte order mark or a blank line before its header, as some editors leave it.
    static void trimToHeader(Path notebook) {
        try {
            String text = Files.readString(notebook);
            if (text.indexOf(HEADER) > 0) {
                AtomicFiles.writeString(notebook, text.substring(text.indexOf(HEADER)));
            }
        } catch (IOException e) {
            throw TextFiles.unreadable(notebook, e);
        }
    }

    private static Path real(Path file) {
        try {
            return file.toRealPath();
        } catch (IOException e) {
            throw TextFiles.unreadable(file, e);
        }
    }
}
