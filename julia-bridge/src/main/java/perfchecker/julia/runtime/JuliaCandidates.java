package perfchecker.julia.runtime;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import perfchecker.core.OperatingSystem;
import perfchecker.julia.process.Executables;

/// The places where people have Julia.
record JuliaCandidates(Map<String, String> variables, Path home) {
    private static final List<String> INSIDE_INSTALLATION = List.of("", "bin", "Contents/Resources/julia/bin");
    private static final Pattern DIGITS = Pattern.compile("\\d{1,9}");

    /// The program itself, or the one inside an installation's folder.
    static Optional<Path> at(Path place) {
        Path absolute = place.toAbsolutePath();
        if (!Files.isDirectory(absolute)) {
            return Executables.in(absolute.resolveSibling(""), String.valueOf(absolute.getFileName()));
        }
        return INSIDE_INSTALLATION.stream()
                .flatMap(inside -> Executables.in(absolute.resolve(inside), "julia").stream())
                .findFirst();
    }

    List<Path> onPath() {
        return Executables.onPath("julia", variables.getOrDefault("PATH", ""));
    }

    /// juliaup's launcher, then installations from the highest version down.
    List<Path> inUsualFolders() {
        var places = new ArrayList<>(List.of(home.resolve(".juliaup"), home.resolve(".local")));
        places.addAll(installationsIn(juliaupFolder()));
        switch (OperatingSystem.CURRENT) {
            case LINUX -> {
                places.addAll(List.of(Path.of("/usr/local"), Path.of("/usr"), Path.of("/snap")));
                places.addAll(installationsIn(home));
                places.addAll(installationsIn(Path.of("/opt")));
                places.addAll(installationsIn(Path.of("/usr/local")));
            }
            case MAC -> {
                places.addAll(List.of(Path.of("/opt/homebrew"), Path.of("/usr/local")));
                places.addAll(installationsIn(Path.of("/Applications")));
                places.addAll(installationsIn(home.resolve("Applications")));
            }
            case WINDOWS -> {
                places.addAll(installationsIn(home.resolve("AppData/Local/Programs")));
                places.addAll(installationsIn(Path.of(variables.getOrDefault("ProgramFiles", "C:\\Program Files"))));
            }
        }
        return places.stream()
                .filter(Files::isDirectory)
                .flatMap(place -> at(place).stream())
                .toList();
    }

    Path juliaupFolder() {
        String depot = variables.getOrDefault("JULIAUP_DEPOT_PATH", "");
        return (depot.isEmpty() ? home.resolve(".julia") : Path.of(depot)).resolve("juliaup");
    }

    private static List<Path> installationsIn(Path folder) {
        var found = new ArrayList<Path>();
        try (DirectoryStream<Path> entries = Files.newDirectoryStream(folder, "[Jj]ulia*")) {
            entries.forEach(found::add);
        } catch (IOException e) {
            return List.of();
        }
        found.sort(Comparator.comparing(JuliaCandidates::numbersInName, Arrays::compare)
                .reversed());
        return found;
    }

    private static int[] numbersInName(Path folder) {
        return DIGITS.matcher(String.valueOf(folder.getFileName()))
                .results()
                .mapToInt(match -> Integer.parseInt(match.group()))
                .toArray();
    }
}
