package perfchecker.core.settings;

import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import perfchecker.core.json.Toml;
import perfchecker.core.json.TomlText;
import perfchecker.core.judge.MeasureOptions;

/// The text form of [Settings]. Defaults are left out, so that a later release may improve them.
final class SettingsToml {
    private static final String JULIA = "julia";
    private static final String CACHE_LIMIT = "cache_limit_bytes";
    private static final String FOLDERS = "folders";
    private static final String TRUSTED = "trusted";
    private static final String TOLERANCE = "tolerance";
    private static final String BUDGET = "budget_seconds";
    private static final String TIMEOUT = "timeout_seconds";
    private static final String THREADS = "threads";
    private static final String COLLECTOR = "collector";
    private static final String PROJECT = "project";

    private SettingsToml() {}

    static Settings parse(String text, Path file) {
        var top = new SettingsTable(Toml.parse(text, file.toString()), file.toString());
        top.allowOnly(List.of(JULIA, CACHE_LIMIT, FOLDERS));
        return new Settings(
                top.path(JULIA).orElse(null),
                top.count(CACHE_LIMIT, Long.MAX_VALUE).orElse(Settings.DEFAULTS.cacheLimitBytes()),
                top.table(FOLDERS).map(SettingsToml::parseFolders).orElse(Map.of()));
    }

    private static Map<Path, FolderSettings> parseFolders(SettingsTable folders) {
        var byPath = new HashMap<Path, FolderSettings>();
        for (String name : folders.node().propertyNames()) {
            byPath.put(
                    folders.toPath(name, name), parseFolder(folders.table(name).orElseThrow()));
        }
        return Map.copyOf(byPath);
    }

    private static FolderSettings parseFolder(SettingsTable table) {
        table.allowOnly(List.of(TRUSTED, TOLERANCE, BUDGET, TIMEOUT, THREADS, COLLECTOR, PROJECT));
        MeasureOptions defaults = MeasureOptions.DEFAULTS;
        var options = new MeasureOptions(
                table.fraction(TOLERANCE).orElse(defaults.tolerance()),
                table.seconds(BUDGET).orElse(null),
                table.seconds(TIMEOUT).orElse(defaults.timeout()),
                table.count(THREADS, Short.MAX_VALUE).map(Long::intValue).orElse(defaults.threads()),
                table.collector(COLLECTOR).orElse(null),
                table.path(PROJECT).orElse(null));
        return new FolderSettings(table.flag(TRUSTED).orElse(false), options);
    }

    static String format(Settings settings) {
        var lines = new ArrayList<String>();
        lines.add("# PerfChecker Workbench rewrites this file when a setting changes, without comments.");
        if (settings.julia() != null) {
            lines.add(entry(JULIA, quote(settings.julia())));
        }
        if (settings.cacheLimitBytes() != Settings.DEFAULTS.cacheLimitBytes()) {
            lines.add(entry(CACHE_LIMIT, settings.cacheLimitBytes()));
        }
        new TreeMap<>(settings.folders()).forEach((path, folder) -> {
            lines.add("");
            lines.add("[" + FOLDERS + "." + quote(path) + "]");
            lines.add(entry(TRUSTED, folder.trusted()));
            lines.addAll(formatOptions(folder.options()));
        });
        return String.join("\n", lines) + "\n";
    }

    private static List<String> formatOptions(MeasureOptions options) {
        MeasureOptions defaults = MeasureOptions.DEFAULTS;
        var lines = new ArrayList<String>();
        if (options.tolerance() != defaults.tolerance()) {
            lines.add(entry(TOLERANCE, options.tolerance()));
        }
        if (options.budget() != null) {
            lines.add(entry(BUDGET, seconds(options.budget())));
        }
        if (!options.timeout().equals(defaults.timeout())) {
            lines.add(entry(TIMEOUT, seconds(options.timeout())));
        }
        if (options.threads() != defaults.threads()) {
            lines.add(entry(THREADS, options.threads()));
        }
        if (options.collector() != null) {
            lines.add(entry(COLLECTOR, TomlText.quote(options.collector().key())));
        }
        if (options.project() != null) {
            lines.add(entry(PROJECT, quote(options.project())));
        }
        return lines;
    }

    private static String entry(String key, Object value) {
        return key + " = " + value;
    }

    private static String quote(Path path) {
        return TomlText.quote(path.toString());
    }

    private static String seconds(Duration duration) {
        return BigDecimal.valueOf(duration.toMillis(), 3).stripTrailingZeros().toPlainString();
    }
}
