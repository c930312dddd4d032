package perfchecker.benchmark;

import java.util.HashMap;
import java.util.List;
import perfchecker.core.cases.Catalog;
import perfchecker.core.catalog.CatalogReader;

/// Makes a package of a hundred cases from ten copies of the ten-case ones.
///
/// Each copy is a module of its own with its own number of rounds, so no two cases share their code, while their
/// mean cost stays near that of the originals.
final class HundredCases {
    static final String NAME = "Hundred";

    private static final int COPIES = 10;
    private static final String PROJECT = """
            name = "Hundred"
            uuid = "a94e07d3-6c15-4b82-bf39-5d28c1e6f704"
            version = "1.0.0"
            """;

    private HundredCases() {}

    static SamplePackage from(List<SamplePackage> packages) {
        var files = new HashMap<String, String>();
        var source = new StringBuilder("module " + NAME + "\n\n");
        var catalog = new StringBuilder("schema_version = \"" + CatalogReader.SCHEMA + "\"\nroot = \"..\"\n");
        for (int copy = 1; copy <= COPIES; copy++) {
            SamplePackage original = withRounds(packages.get(copy % packages.size()), SamplePackage.ROUNDS / 2 + copy);
            String name = original.name();
            String module = name + copy;
            files.put("src/" + module + ".jl", original.source().replace("module " + name, "module " + module));
            files.put(
                    "perf/" + module + ".jl",
                    original.file("perf/cases.jl").replace("using " + name, "using " + NAME + "." + module));
            source.append("include(\"" + module + ".jl\")\n");
            catalog.append("\n").append(entries(original, module));
        }
        files.put("Project.toml", PROJECT);
        files.put("src/" + NAME + ".jl", source + "\nend\n");
        files.put(Catalog.USUAL_PATH, catalog.toString());
        return new SamplePackage(NAME, files);
    }

    private static SamplePackage withRounds(SamplePackage original, int rounds) {
        SamplePackage changed = original;
        for (String id : original.cases()) {
            changed = changed.withRounds(id, rounds);
        }
        return changed;
    }

    private static String entries(SamplePackage original, String module) {
        String text = original.file(Catalog.USUAL_PATH);
        return text.substring(text.indexOf("[[scenarios]]"))
                .replace("\nid = \"", "\nid = \"" + module + "/")
                .replace("\"cases.jl\"", "\"" + module + ".jl\"");
    }
}
