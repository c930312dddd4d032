package perfchecker.core.report;

import java.util.List;
import perfchecker.core.bisect.Bisection;
import perfchecker.core.json.CanonicalJson;
import perfchecker.core.json.Json;
import perfchecker.core.source.Commit;
import tools.jackson.databind.JsonNode;

/// A bisection as one line of JSON. Hashes are full.
public final class BisectionJson {
    private static final String SCHEMA = "perfchecker-bisection/1";

    private BisectionJson() {}

    public static String write(Bisection bisection) {
        JsonNode document = Json.object()
                .put("schema_version", SCHEMA)
                .put("id", bisection.id().id())
                .put("implementation", bisection.id().implementation())
                .put("metric", bisection.metric().key())
                .set("culprits", Json.array(bisection.culprits(), BisectionJson::culprit))
                .set("probes", Json.array(bisection.probes(), BisectionJson::probe))
                .set("notes", Json.strings(bisection.notes()));
        return CanonicalJson.write(document) + "\n";
    }

    private static JsonNode culprit(Bisection.Culprit culprit) {
        List<String> skipped = culprit.skipped().stream().map(Commit::hash).toList();
        return EstimateJson.members(culprit.estimate())
                .put("commit", culprit.commit().hash())
                .put("parent", culprit.parent().hash())
                .put("subject", culprit.commit().subject())
                .put("author", culprit.commit().author())
                .put("timed_out", culprit.estimate() == null)
                .set("skipped", Json.strings(skipped));
    }

    private static JsonNode probe(Bisection.Probe probe) {
        return Json.object()
                .put("commit", probe.commit().hash())
                .put("ratio", EstimateJson.finite(probe.ratio()))
                .put("note", probe.note());
    }
}
