package perfchecker.core.store;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import perfchecker.core.UserError;
import perfchecker.core.cases.CaseId;
import perfchecker.core.judge.JudgedRevision;
import perfchecker.core.judge.Judgement;
import perfchecker.core.judge.Row;
import perfchecker.core.judge.SavedJudgement;
import perfchecker.core.judge.Shard;

/// Puts the shards of one run together. A shard that is absent could hide a slowdown, so all must be there.
final class Shards {
    private static final int MISSING_NAMED = 20;

    private Shards() {}

    /// The shards by index, once they are known to be all of one run.
    static List<SavedJudgement> inOrder(List<SavedJudgement> shards) {
        SavedJudgement first = shards.getFirst();
        var byIndex = new TreeMap<Integer, SavedJudgement>();
        for (SavedJudgement saved : shards) {
            requireSameRun(first, saved);
            int index = saved.judgement().shard().index();
            SavedJudgement earlier = byIndex.put(index, saved);
            if (earlier != null) {
                throw new UserError(
                        "Shard " + index + " is given twice: " + earlier.folder() + " and " + saved.folder() + ".");
            }
        }
        int count = first.judgement().shard().count();
        String missing = IntStream.rangeClosed(1, count)
                .filter(index -> !byIndex.containsKey(index))
                .limit(MISSING_NAMED)
                .mapToObj(index -> index + "/" + count)
                .collect(Collectors.joining(", "));
        if (!missing.isEmpty()) {
            throw new UserError("Missing shards: " + missing + ". Give the report folder of every shard.");
        }
        return List.copyOf(byIndex.values());
    }

    /// The judgement of the whole run. Shards run side by side, so it took as long as the longest.
    static Judgement combine(List<SavedJudgement> shards) {
        List<Judgement> parts = shards.stream().map(SavedJudgement::judgement).toList();
        Judgement first = parts.getFirst();
        Instant start = parts.stream()
                .map(Judgement::startedAt)
                .min(Comparator.naturalOrder())
                .orElseThrow();
        Duration longest = parts.stream()
                .map(Judgement::elapsed)
                .max(Comparator.naturalOrder())
                .orElseThrow();
        return new Judgement(
                first.packageName(),
                first.baseline(),
                first.candidate(),
                first.tolerance(),
                Shard.WHOLE,
                first.juliaVersion(),
                start,
                longest,
                parts.stream().anyMatch(Judgement::cancelled),
                parts.stream().flatMap(part -> part.notes().stream()).distinct().toList(),
                rows(shards));
    }

    /// A problem that every shard meets, such as a suite that does not load, is listed once.
    private static List<Row> rows(List<SavedJudgement> shards) {
        var rows = new ArrayList<Row>();
        var owners = new HashMap<CaseId, SavedJudgement>();
        for (SavedJudgement saved : shards) {
            for (Row row : saved.judgement().rows()) {
                SavedJudgement owner = owners.computeIfAbsent(row.id(), _ -> saved);
                if (owner.folder().equals(saved.folder())) {
                    rows.add(row);
                } else if (!repeatsProblem(row, owner.judgement())) {
                    throw new UserError("The case " + row.id().label() + " is in both " + owner.folder() + " and "
                            + saved.folder() + ". Give every shard the same --case options.");
                }
            }
        }
        return rows;
    }

    private static boolean repeatsProblem(Row row, Judgement earlier) {
        return row.estimate() == null
                && earlier.rows().stream()
                        .anyMatch(other -> other.id().equals(row.id())
                                && other.verdict() == row.verdict()
                                && other.failedSide() == row.failedSide());
    }

    private static void requireSameRun(SavedJudgement one, SavedJudgement other) {
        requireEqual(one, other, "package", Judgement::packageName);
        requireEqual(
                one, other, "number of shards", judgement -> judgement.shard().count());
        requireEqual(one, other, "baseline", judgement -> identity(judgement.baseline()));
        requireEqual(one, other, "candidate", judgement -> identity(judgement.candidate()));
        requireEqual(one, other, "tolerance", Judgement::tolerance);
        requireEqual(one, other, "Julia version", Judgement::juliaVersion);
    }

    private static String identity(JudgedRevision revision) {
        return revision.commit() + (revision.dirty() ? " with uncommitted changes" : "");
    }

    private static void requireEqual(
            SavedJudgement one, SavedJudgement other, String what, Function<Judgement, Object> property) {
        Object expected = property.apply(one.judgement());
        Object found = property.apply(other.judgement());
        if (!expected.equals(found)) {
            throw new UserError("These are not shards of one run. The " + what + " is " + expected + " in "
                    + one.folder() + " and " + found + " in " + other.folder() + ".");
        }
    }
}
