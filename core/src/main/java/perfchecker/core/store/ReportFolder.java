package perfchecker.core.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import perfchecker.core.AtomicFiles;
import perfchecker.core.FileProblems;
import perfchecker.core.Folders;
import perfchecker.core.UserError;
import perfchecker.core.json.CanonicalJson;
import perfchecker.core.json.Json;
import perfchecker.core.judge.Judgement;
import perfchecker.core.judge.SavedJudgement;
import perfchecker.core.judge.Side;
import perfchecker.core.report.JudgementJUnit;
import perfchecker.core.report.JudgementJson;
import perfchecker.core.report.JudgementMarkdown;
import tools.jackson.databind.node.ObjectNode;

/// The layout of one judgement's folder.
record ReportFolder(Path path) {
    private static final String JSON = "judgement.json";
    private static final String MARKDOWN = "judgement.md";
    private static final String JUNIT = "junit.xml";
    private static final String WORKLOADS = "workloads.json";
    private static final String BUNDLES = "bundles";
    private static final List<String> CONTENTS = List.of(JSON, MARKDOWN, JUNIT, WORKLOADS, BUNDLES);

    /// Fails unless results can be written here without replacing any.
    void requireVacant() {
        for (String name : CONTENTS) {
            Path content = path.resolve(name);
            if (Files.isDirectory(content) ? !ResultFolders.children(content).isEmpty() : Files.exists(content)) {
                throw new UserError(
                        path + " already holds results (" + name + "). Choose another folder, or remove them first.");
            }
        }
        ResultFolders.requireWritable(path);
    }

    /// Takes back a save that failed half way, which would otherwise block the next one.
    void vacate() {
        try {
            for (String name : CONTENTS) {
                Folders.delete(path.resolve(name));
            }
        } catch (IOException e) {
            throw FileProblems.error("Cannot save the results in " + path, e);
        }
    }

    boolean holdsJudgement() {
        return Files.isRegularFile(path.resolve(JSON));
    }

    Path bundle(Side side) {
        return path.resolve(BUNDLES).resolve(Json.key(side));
    }

    /// Where a merged folder keeps the bundle of one shard, which may have run on a machine of its own.
    Path shardBundle(Side side, int shard) {
        return path.resolve(BUNDLES).resolve(Json.key(side) + "-" + shard);
    }

    /// The one bundle of a side, or those of all its shards.
    List<Path> bundles(Side side) {
        List<Path> ofShards = Stream.iterate(1, shard -> shard + 1)
                .map(shard -> shardBundle(side, shard))
                .takeWhile(Files::isDirectory)
                .toList();
        return ofShards.isEmpty() ? List.of(bundle(side)) : ofShards;
    }

    SavedJudgement writeReports(Judgement judgement, Map<String, String> workloadSources) {
        ObjectNode sources = Json.object();
        workloadSources.forEach(sources::put);
        AtomicFiles.writeString(path.resolve(WORKLOADS), CanonicalJson.write(sources) + "\n");
        AtomicFiles.writeString(path.resolve(MARKDOWN), JudgementMarkdown.write(judgement));
        AtomicFiles.writeString(path.resolve(JUNIT), JudgementJUnit.write(judgement));
        AtomicFiles.writeString(path.resolve(JSON), JudgementJson.write(judgement));
        return new SavedJudgement(path, judgement);
    }

    SavedJudgement read() {
        if (!holdsJudgement()) {
            throw new UserError(
                    Files.isDirectory(path)
                            ? path + " is not the report folder of a judgement: it holds no " + JSON + "."
                            : "There is no folder " + path + ".");
        }
        return new SavedJudgement(path, JudgementJson.read(path.resolve(JSON)));
    }

    Map<String, String> workloadSources() {
        var sources = new LinkedHashMap<String, String>();
        Json.read(path.resolve(WORKLOADS)).forEachEntry((file, text) -> sources.put(file, text.stringValue("")));
        return sources;
    }
}
