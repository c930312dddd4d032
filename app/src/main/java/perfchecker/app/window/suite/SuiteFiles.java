package perfchecker.app.window.suite;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import perfchecker.core.AtomicFiles;
import perfchecker.core.TextFiles;
import perfchecker.core.settings.SuiteSettings;
import perfchecker.core.suite.Candidate;
import perfchecker.core.suite.Policy;
import perfchecker.core.suite.UiConfig;
import perfchecker.core.usecase.Suites;

/// What a package has on disk for its suite, at one moment.
///
/// @param configText empty if there is no UI configuration
record SuiteFiles(Path root, SuiteSettings settings, boolean hasSuite, String configText) {
    static SuiteFiles read(Path root) {
        SuiteSettings settings = SuiteSettings.of(root);
        Path config = settings.uiConfiguration();
        return new SuiteFiles(
                root,
                settings,
                Files.isRegularFile(settings.suite()),
                Files.exists(config) ? TextFiles.read(config) : "");
    }

    /// The targets and policies of VS Code's settings fill a configuration that says nothing of its own.
    UiConfig config() {
        UiConfig config =
                configText.isEmpty() ? UiConfig.blank() : UiConfig.parse(configText, settings.uiConfiguration());
        for (Candidate target : config.document().has("targets") ? List.<Candidate>of() : settings.targets()) {
            config = config.withTarget(target);
        }
        for (Policy policy : config.document().has("comparisons") ? List.<Policy>of() : settings.policies()) {
            config = config.withPolicy(policy.id(), policy);
        }
        return config;
    }

    Suites.Request request(UiConfig config) {
        return new Suites.Request(
                root,
                settings.suite(),
                settings.factory(),
                config.profile().orElse(settings.profile()),
                config.targets(),
                config.comparisons(),
                settings.controller(),
                settings.builtin(),
                config.addedChecks());
    }

    /// Whether the configuration on disk is no longer the one that was read.
    boolean isStale() {
        return !read(root).configText.equals(configText);
    }

    SuiteFiles saving(UiConfig config) {
        AtomicFiles.writeString(settings.uiConfiguration(), config.text());
        return new SuiteFiles(root, settings, hasSuite, config.text());
    }
}
