package perfchecker.core.settings;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import perfchecker.core.AtomicFiles;
import perfchecker.core.TextFiles;
import perfchecker.core.UserError;
import perfchecker.core.json.Json;
import perfchecker.core.json.Toml;
import perfchecker.core.json.TomlText;
import perfchecker.core.store.JudgementStore;
import perfchecker.core.suite.Candidate;
import perfchecker.core.suite.Policy;
import perfchecker.core.suite.Profile;
import perfchecker.core.suite.Suite;
import perfchecker.core.suite.UiConfig;

/// Where a package keeps its suite, from `perf/workbench.toml`, else from VS Code's settings, else by default.
///
/// @param controller the Julia project that may declare PerfChecker.jl; null for the usual places
/// @param builtin whether to measure with the workbench's own engine even if it does
/// @param targets those of VS Code's settings, which stand in until the UI configuration is saved
public record SuiteSettings(
        Path suite,
        String factory,
        Profile profile,
        Path reports,
        Path uiConfiguration,
        @Nullable Path controller,
        boolean builtin,
        List<Candidate> targets,
        List<Policy> policies) {
    public static final String FILE = "perf/workbench.toml";
    public static final String DEFAULT_REPORTS = JudgementStore.HISTORY_PATH + "/suite";

    private static final String ENGINE = "engine";

    /// Each key of our file, and its name in VS Code.
    private static final Map<String, String> KEYS = new TreeMap<>(Map.of(
            "suite",
            "suite",
            "factory",
            "factory",
            "profile",
            "profile",
            "reports",
            "reports",
            "ui_configuration",
            "uiConfiguration",
            "controller",
            "runnerProject",
            ENGINE,
            ENGINE));

    public static SuiteSettings of(Path root) {
        Path file = root.resolve(FILE);
        var own = new SettingsTable(Files.exists(file) ? Toml.read(file) : Json.object(), file.toString());
        own.allowOnly(List.copyOf(KEYS.keySet()));
        VsCodeSettings imported = VsCodeSettings.of(root);
        Function<String, Optional<String>> text =
                key -> own.text(key).or(() -> imported.text(KEYS.getOrDefault(key, key)));
        BiFunction<String, String, Path> path = (key, otherwise) ->
                root.resolve(own.toPath(key, text.apply(key).orElse(otherwise))).normalize();
        return new SuiteSettings(
                path.apply("suite", Suite.USUAL_PATH),
                text.apply("factory").orElse(Suite.USUAL_FACTORY),
                text.apply("profile").map(Profile::named).orElse(Profile.QUICK),
                path.apply("reports", DEFAULT_REPORTS),
                path.apply("ui_configuration", UiConfig.USUAL_PATH),
                text.apply("controller").isPresent() ? path.apply("controller", "") : null,
                own.text(ENGINE).map(SuiteSettings::isBuiltin).orElse(false),
                imported.list("gitTargets", Candidate::read),
                imported.list("comparisonPolicies", Policy::read));
    }

    /// Reads the name of an engine.
    public static boolean isBuiltin(String engine) {
        if (!List.of("auto", "builtin").contains(engine)) {
            throw new UserError("The engine must be auto or builtin, not \"" + engine + "\".");
        }
        return engine.equals("builtin");
    }

    /// Sets the engine in the package's file, and keeps the rest of its text.
    public static void saveEngine(Path root, boolean builtin) {
        Path file = root.resolve(FILE);
        String before = Files.exists(file) ? TextFiles.read(file).replaceFirst("^\uFEFF", "") : "";
        String others = before.replaceAll("(?m)^\\s*\"?engine\"?\\s*=.*\\R?", "");
        AtomicFiles.writeString(
                file,
                ENGINE + " = " + TomlText.quote(builtin ? "builtin" : "auto") + TomlText.lineEnding(before) + others);
    }
}
