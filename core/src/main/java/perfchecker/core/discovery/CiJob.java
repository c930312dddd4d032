package perfchecker.core.discovery;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.Consumer;
import perfchecker.core.UserError;
import perfchecker.core.json.Json;
import perfchecker.core.report.Phrases;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;
import tools.jackson.dataformat.yaml.YAMLMapper;

/// A job of a GitHub workflow, with the rows of its matrix.
public record CiJob(String file, String job, JsonNode runner, List<ObjectNode> configurations) {
    private static final int MOST_ROWS = 256;

    static List<CiJob> read(Path path, String file, Consumer<Warning> warn) {
        JsonNode workflow;
        try {
            workflow = YAMLMapper.shared().readTree(path);
        } catch (JacksonException e) {
            int line = e.getLocation() == null ? 0 : Math.max(0, e.getLocation().getLineNr());
            warn.accept(new Warning(file, line, "This is not valid YAML: " + Phrases.oneLine(e.getOriginalMessage())));
            return List.of();
        }
        var jobs = new ArrayList<CiJob>();
        workflow.path("jobs").forEachEntry((name, job) -> {
            try {
                JsonNode runner =
                        job.has("runs-on") ? job.path("runs-on") : JsonNodeFactory.instance.stringNode("unresolved");
                if (job.has("uses")) {
                    warn.accept(new Warning(
                            file, 0, "The job " + name + " calls another workflow, which is not followed."));
                }
                jobs.add(new CiJob(file, name, runner, rows(job.at("/strategy/matrix"))));
            } catch (UserError e) {
                warn.accept(new Warning(file, 0, "The matrix of the job " + name + " is left out: " + e.getMessage()));
            }
        });
        return jobs;
    }

    /// The product of the axes, less `exclude`, extended by `include` as GitHub does it.
    static List<ObjectNode> rows(JsonNode matrix) {
        if (matrix.toString().contains("${{")) {
            throw new UserError("it is computed while the workflow runs.");
        }
        List<String> axes = matrix.propertyNames().stream()
                .filter(name -> !List.of("include", "exclude").contains(name))
                .sorted()
                .toList();
        List<ObjectNode> original = product(matrix, axes).stream()
                .filter(row -> matrix.path("exclude")
                        .valueStream()
                        .noneMatch(excluded -> agrees(row, excluded, excluded.propertyNames())))
                .filter(_ -> !axes.isEmpty() || matrix.path("include").isEmpty())
                .toList();
        var all = new ArrayList<>(original);
        for (JsonNode included : matrix.path("include")) {
            if (!included.isObject()) {
                throw new UserError("an entry of `include` is not a mapping.");
            }
            List<String> stated = axes.stream().filter(included::has).toList();
            List<ObjectNode> extended = original.stream()
                    .filter(row -> agrees(row, included, stated))
                    .toList();
            extended.forEach(row -> row.setAll(included.asObject()));
            if (extended.isEmpty()) {
                all.add(included.asObject().deepCopy());
            }
        }
        return all;
    }

    private static List<ObjectNode> product(JsonNode matrix, List<String> axes) {
        List<ObjectNode> rows = List.of(Json.object());
        for (String axis : axes) {
            JsonNode values = matrix.path(axis);
            if (!values.isArray()) {
                throw new UserError("`" + axis + "` is not a list.");
            }
            if ((long) rows.size() * values.size() > MOST_ROWS) {
                throw new UserError("it has more than " + MOST_ROWS + " rows.");
            }
            rows = rows.stream()
                    .flatMap(row ->
                            values.valueStream().map(value -> row.deepCopy().set(axis, value)))
                    .toList();
        }
        return rows;
    }

    private static boolean agrees(JsonNode row, JsonNode other, Collection<String> keys) {
        return keys.stream().allMatch(key -> row.path(key).equals(other.path(key)));
    }

    JsonNode toJson() {
        return Json.object()
                .put("file", file)
                .put("job", job)
                .put("status", "candidate_environments")
                .set("runner", runner)
                .set("configurations", Json.array().addAll(configurations));
    }
}
