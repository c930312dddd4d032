package perfchecker.app.usecase.compare;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import perfchecker.core.UserError;
import perfchecker.core.judge.JudgeRequest;
import perfchecker.core.judge.Side;
import perfchecker.core.revision.Checkout;
import perfchecker.core.revision.DefaultBaseline;
import perfchecker.core.revision.Revision;
import perfchecker.core.revision.Workloads;
import perfchecker.core.source.FileTree;
import perfchecker.julia.control.Both;

/// The two sides of a judgement, and the workloads that both run.
///
/// @param author the side that the workloads were asked of
record Contest(Both<Revision> sides, Workloads workloads, Side author) {
    private static final int MAX_NAMED_FILES = 5;

    static Contest of(Checkout checkout, JudgeRequest request) {
        Both<Revision> sides =
                request.implementations().isEmpty() ? revisions(checkout, request) : implementations(checkout, request);
        Contest usual = between(checkout, sides);
        return request.workloadsOf() == Side.CANDIDATE
                ? usual
                : new Contest(sides, Workloads.of(sides.baseline(), checkout.paths()), Side.BASELINE);
    }

    static Contest between(Checkout checkout, Both<Revision> sides) {
        for (Revision side : sides.stream().toList()) {
            if (!checkout.holdsPackage(side.files())) {
                throw new UserError("The package does not exist in %s: there is no %s."
                        .formatted(side.description().label(), checkout.paths().of("Project.toml")));
            }
        }
        return new Contest(sides, checkout.workloads(sides.candidate(), checkout.workTree()), Side.CANDIDATE);
    }

    private static Both<Revision> revisions(Checkout checkout, JudgeRequest request) {
        Revision candidate = checkout.named(request.candidate());
        String baseline = request.baseline();
        return new Both<>(
                baseline == null ? DefaultBaseline.choose(checkout, candidate) : checkout.named(baseline), candidate);
    }

    private static Both<Revision> implementations(Checkout checkout, JudgeRequest request) {
        if (request.baseline() != null && request.candidate() != null) {
            throw new UserError("Two implementations are compared within one revision. Name one revision, or none.");
        }
        Revision revision = checkout.named(request.candidate() != null ? request.candidate() : request.baseline());
        List<String> names = request.implementations();
        String place = " in " + revision.description().label();
        return Both.of(side -> revision.renamed(side.pick(names.getFirst(), names.getLast()) + place, ""));
    }

    Contest running(Workloads others) {
        return new Contest(sides, others, author);
    }

    Both<FileTree> files() {
        return Both.of(side -> sides.on(side).files());
    }

    /// The changed workload files that can change what is measured.
    List<String> changedWorkloads() {
        return workloads.changedSince(sides.on(author.other()).files()).stream()
                .filter(file -> !file.endsWith(".md"))
                .toList();
    }

    /// What the reader must know about the workloads.
    List<String> notes() {
        var notes = new ArrayList<String>();
        if (author == Side.CANDIDATE
                && !workloads.origin().description().equals(sides.candidate().description())
                && workloads.declareCases()
                && !workloads
                        .origin()
                        .files()
                        .contentKey()
                        .equals(sides.candidate().files().contentKey())) {
            notes.add("The candidate declares no cases, so both sides ran those of the work tree.");
        }
        Map<Boolean, List<String>> byOwner =
                changedWorkloads().stream().collect(Collectors.partitioningBy(workloads::isPackageCode));
        byOwner.forEach((isPackageCode, files) -> {
            if (!files.isEmpty()) {
                notes.add("The workload changed (" + named(files) + "). " + consequence(isPackageCode));
            }
        });
        return notes;
    }

    /// A caution for a row whose workload is defined in this file.
    Optional<String> noteOn(@Nullable String source) {
        return Optional.ofNullable(source)
                .filter(changedWorkloads()::contains)
                .map(file -> "Its workload " + file + " changed. " + consequence(workloads.isPackageCode(file)));
    }

    private String consequence(boolean isPackageCode) {
        return isPackageCode
                ? "That is package code, so each side ran its own version."
                : "Both sides ran the " + author.pick("baseline", "candidate")
                        + "'s version, so a change inside it was not measured.";
    }

    private static String named(List<String> files) {
        String shown = String.join(", ", files.subList(0, Math.min(files.size(), MAX_NAMED_FILES)));
        return files.size() > MAX_NAMED_FILES ? shown + " and " + (files.size() - MAX_NAMED_FILES) + " more" : shown;
    }
}
