package perfchecker.julia.runtime;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import perfchecker.core.UserError;
import perfchecker.core.measure.JuliaRuntime;
import perfchecker.core.settings.UserFolders;
import perfchecker.core.suite.SemVer;
import perfchecker.julia.process.Supervisor;

/// Finds the Julia to measure with.
public final class JuliaLocator {
    private static final String REMEDY = "Install Julia 1.10 or later from https://julialang.org/install/ and put it"
            + " on PATH, or give its path in the settings.";

    private final JuliaCandidates candidates;
    private final JuliaProbe probe;

    public JuliaLocator(Supervisor supervisor, UserFolders folders) {
        this(supervisor, folders, new JuliaCandidates(System.getenv(), UserFolders.home()));
    }

    JuliaLocator(Supervisor supervisor, UserFolders folders, JuliaCandidates candidates) {
        this.candidates = candidates;
        this.probe = new JuliaProbe(supervisor, folders, candidates);
    }

    /// The chosen Julia, or else the first usable one on `PATH`, from juliaup or in a usual folder.
    ///
    /// @param executable the program or its installation's folder; null to search
    public JuliaRuntime find(@Nullable Path executable) {
        var refusals = new ArrayList<String>();
        if (executable != null) {
            Path program = JuliaCandidates.at(executable)
                    .orElseThrow(() -> new UserError("There is no Julia program at " + executable + ". " + REMEDY));
            return firstUsable(List.of(program), refusals).orElseThrow(() -> noneUsable(refusals));
        }
        return firstUsable(candidates.onPath(), refusals)
                .or(() -> firstUsable(candidates.inUsualFolders(), refusals))
                .orElseThrow(() -> noneUsable(refusals));
    }

    /// The Julia of a juliaup channel, or at a path. Nothing is installed.
    ///
    /// @param directory where a relative path starts
    public JuliaRuntime select(String selector, Path directory) {
        Optional<Path> ofChannel =
                new JuliaupChannels(candidates.juliaupFolder()).program(selector.replaceFirst("^\\+", ""));
        if (ofChannel.isPresent()) {
            return find(ofChannel.get());
        }
        Path place = selector.startsWith("~/")
                ? candidates.home().resolve(selector.substring(2))
                : directory.resolve(selector);
        if (JuliaCandidates.at(place).isEmpty()) {
            throw new UserError("\"" + selector + "\" is neither an installed juliaup channel nor the path of a Julia."
                    + " Add the channel with `juliaup add`, or give a path.");
        }
        return find(place);
    }

    /// Every usable Julia on `PATH`, from juliaup or in a usual folder, once each and the newest first.
    public List<JuliaRuntime> installed() {
        return Stream.of(
                        candidates.onPath(),
                        new JuliaupChannels(candidates.juliaupFolder()).programs(),
                        candidates.inUsualFolders())
                .flatMap(List::stream)
                .distinct()
                .flatMap(program -> firstUsable(List.of(program), new ArrayList<>()).stream())
                .distinct()
                .sorted(Comparator.comparing((JuliaRuntime julia) -> SemVer.of(julia.version()))
                        .reversed())
                .toList();
    }

    private Optional<JuliaRuntime> firstUsable(List<Path> programs, List<String> refusals) {
        // A cache that cannot be written is no fault of any Julia.
        probe.script();
        for (Path program : programs) {
            try {
                JuliaRuntime runtime = probe.describe(program);
                if (runtime.isAtLeast(1, 10)) {
                    return Optional.of(runtime);
                }
                refusals.add(program + " is Julia " + runtime.version() + ", which is too old.");
            } catch (UserError e) {
                refusals.add(String.valueOf(e.getMessage()));
            }
        }
        return Optional.empty();
    }

    private static UserError noneUsable(List<String> refusals) {
        String cause = refusals.isEmpty()
                ? "Julia was not found on PATH, through juliaup or in the usual folders."
                : String.join(" ", refusals.stream().distinct().toList());
        return new UserError(cause + " " + REMEDY);
    }
}
