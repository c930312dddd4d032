package perfchecker.core.suite;

import java.util.List;
import perfchecker.core.json.Json;
import tools.jackson.databind.JsonNode;

/// A package as Pkg would be asked for it. What is not given is empty.
public record PackageSpec(
        String name, String uuid, String version, String path, String url, String rev, String subdir) {
    public static PackageSpec release(String name, SemVer version) {
        return new PackageSpec(name, "", version.toString(), "", "", "", "");
    }

    static List<PackageSpec> readAll(JsonNode specs) {
        return specs.valueStream()
                .map(spec -> new PackageSpec(
                        Json.text(spec, "name"),
                        Json.text(spec, "uuid"),
                        Json.text(spec, "version"),
                        Json.text(spec, "path"),
                        Json.text(spec, "url"),
                        Json.text(spec, "rev"),
                        Json.text(spec, "subdir")))
                .toList();
    }
}
