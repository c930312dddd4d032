package perfchecker.core.investigation;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import perfchecker.core.UserError;
import perfchecker.core.diagnosis.Analyzer;
import perfchecker.core.json.Json;
import perfchecker.core.json.Toml;
import perfchecker.core.report.Report;
import perfchecker.core.report.Table;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/// The report of `tools`: what a Julia maintainer may reach for, and what is installed.
public record ToolCatalog(List<Tool> tools) implements Report {
    private static final String REVIEWED_ON = "2027-01-04";

    /// An entry.
    ///
    /// @param integration `implemented` where the workbench runs it, `optional` where it does once the package is
    ///     installed, and else `external`
    /// @param juliaPackage what provides it; empty for none
    /// @param executable what provides it; empty for none
    public record Tool(
            String id,
            String category,
            String integration,
            String juliaPackage,
            String executable,
            String purpose,
            String limitations,
            String platform,
            String source,
            boolean installed) {
        public String name() {
            return juliaPackage.isEmpty() ? id : juliaPackage;
        }

        public String state() {
            if (juliaPackage.isEmpty() && executable.isEmpty()) {
                return "built in";
            }
            return installed ? "installed" : "not installed";
        }

        /// The analyzer that it is, if it is one.
        public Optional<Analyzer> analyzer() {
            return Arrays.stream(Analyzer.values())
                    .filter(analyzer -> analyzer.key().equals(id))
                    .findFirst();
        }

        JsonNode toJson() {
            ObjectNode json = Json.object()
                    .put("id", id)
                    .put("name", name())
                    .put("category", category)
                    .put("integration", integration)
                    .put("purpose", purpose)
                    .put("limitations", limitations)
                    .put("platform", platform)
                    .put("source", source)
                    .put("installed", installed)
                    .put("qualification", "not_checked");
            return executable.isEmpty()
                    ? json
                    : json.put("command_plan", "native_tool_plan").put("execution_adapter", "not_implemented");
        }
    }

    /// All entries, with the answers of two probes.
    public static ToolCatalog load(Predicate<String> hasPackage, Predicate<String> hasExecutable) {
        return new ToolCatalog(entries()
                .propertyStream()
                .map(entry -> {
                    JsonNode fields = entry.getValue();
                    String juliaPackage = Json.text(fields, "package");
                    String executable = Json.text(fields, "executable");
                    boolean installed = juliaPackage.isEmpty()
                            ? executable.isEmpty() || hasExecutable.test(executable)
                            : hasPackage.test(juliaPackage);
                    return new Tool(
                            entry.getKey(),
                            Json.text(fields, "category"),
                            Json.text(fields, "integration"),
                            juliaPackage,
                            executable,
                            Json.text(fields, "purpose"),
                            Json.text(fields, "limitations"),
                            fields.path("platform").stringValue("any"),
                            fields.path("source").stringValue("https://docs.julialang.org/en/v1/manual/profile/"),
                            installed);
                })
                .toList());
    }

    private static JsonNode entries() {
        try (InputStream in = requireNonNull(ToolCatalog.class.getResourceAsStream("tools.toml"))) {
            return Toml.parse(new String(in.readAllBytes(), UTF_8), "tools.toml");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public ToolCatalog inCategory(String category) {
        List<Tool> found =
                tools.stream().filter(tool -> tool.category.equals(category)).toList();
        if (found.isEmpty()) {
            throw new UserError("No tool is in the category \"%s\". The categories are: %s."
                    .formatted(
                            category,
                            tools.stream()
                                    .map(Tool::category)
                                    .distinct()
                                    .sorted()
                                    .collect(Collectors.joining(", "))));
        }
        return new ToolCatalog(found);
    }

    /// The entries that hold every word, in any case.
    public ToolCatalog matching(String words) {
        return new ToolCatalog(tools.stream()
                .filter(tool -> Pattern.compile("\\s+")
                        .splitAsStream(words.toLowerCase(Locale.ROOT))
                        .allMatch(String.join(" ", tool.id, tool.name(), tool.category, tool.purpose)
                                .toLowerCase(Locale.ROOT)::contains))
                .toList());
    }

    @Override
    public String name() {
        return "tools";
    }

    @Override
    public JsonNode toJson() {
        return Json.object()
                .put("schema_version", "perfchecker-tool-catalog/1")
                .put("authority", "inventory_not_qualification")
                .put("reviewed_on", REVIEWED_ON)
                .set("tools", Json.array(tools, Tool::toJson))
                .set("analyzers", Analyzer.allToJson());
    }

    @Override
    public String toMarkdown() {
        return "# Tools\n\n"
                + Table.of(tools)
                        .text("Tool", Tool::name)
                        .text("Category", Tool::category)
                        .text("State", Tool::state)
                        .text("Purpose", Tool::purpose)
                        .text("Limits", Tool::limitations)
                        .build()
                        .toMarkdown();
    }
}
