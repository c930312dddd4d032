package perfchecker.core.profile;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import perfchecker.core.UserError;
import perfchecker.core.judge.Side;
import tools.jackson.databind.JsonNode;

/// Two profiles of one operation, compared by what an evaluation costs.
///
/// @param edits for each file whose text both profiles have
public record ProfileDifference(CallProfile baseline, CallProfile candidate, Map<String, List<LineEdit>> edits) {
    public static final String NOTHING_GREW = "No line grew by more than the noise of profiling.";

    private static final double STANDARD_ERRORS = 4;

    /// Between two processes, a line's cost moves by about this much for no reason in the code.
    private static final double DRIFT = 0.25;

    private static final double SMALLEST_SHARE = 0.02;

    /// A line whose cost has grown.
    ///
    /// @param touched whether the change wrote that line
    public record Growth(Site site, double before, boolean touched) {
        public double amount() {
            return site.value() - before;
        }

        public JsonNode toJson() {
            return site.toJson()
                    .put("value", amount())
                    .put("baseline_value", before)
                    .put("candidate_value", site.value())
                    .put("touched", touched);
        }
    }

    public ProfileDifference {
        if (!baseline.quantity().unit().equals(candidate.quantity().unit())) {
            throw new UserError("One profile is in %s and the other in %s, so they have no difference."
                    .formatted(baseline.quantity().unit(), candidate.quantity().unit()));
        }
    }

    /// Compares the files that both have with `diff`, which is given the old text and the new.
    public static ProfileDifference of(
            CallProfile baseline, CallProfile candidate, BiFunction<String, String, List<LineEdit>> diff) {
        var edits = new HashMap<String, List<LineEdit>>();
        candidate
                .sources()
                .forEach((file, text) -> Optional.ofNullable(baseline.sources().get(file))
                        .ifPresent(old -> edits.put(file, diff.apply(old, text))));
        return new ProfileDifference(baseline, candidate, edits);
    }

    public boolean isTouched(String file, int line) {
        return edits.getOrDefault(file, List.of()).stream().anyMatch(edit -> edit.wrote(line));
    }

    /// What grew by more than noise can explain, most first.
    public List<Growth> growths() {
        Map<String, Site> before =
                byKey(baseline, frame -> LineEdit.follow(edits.getOrDefault(frame.file(), List.of()), frame.line()));
        double least = SMALLEST_SHARE * candidate.stacks().total();
        double drift = baseline.exact() && candidate.exact() ? DRIFT / 2 : DRIFT;
        var growths = new ArrayList<Growth>();
        byKey(candidate, Frame::line).forEach((key, site) -> {
            Site earlier = before.getOrDefault(key, new Site(site.frame(), 0, 0, 0));
            double noise = STANDARD_ERRORS * Math.sqrt(site.variance() + earlier.variance()) + drift * earlier.value();
            if (site.value() - earlier.value() > Math.max(noise, least)) {
                growths.add(new Growth(
                        site,
                        earlier.value(),
                        isTouched(site.frame().file(), site.frame().line())));
            }
        });
        growths.sort(Comparator.comparingDouble(Growth::amount).reversed());
        return growths;
    }

    /// Lines match through the diff of their file, and without one, only functions can.
    private Map<String, Site> byKey(CallProfile profile, ToIntFunction<Frame> lineNow) {
        return Site.byLine(profile).stream()
                .collect(Collectors.toMap(
                        site -> edits.containsKey(site.frame().file())
                                ? site.frame()
                                        .at(lineNow.applyAsInt(site.frame()))
                                        .place()
                                : site.frame().portable().label(),
                        site -> site,
                        Site::plus,
                        LinkedHashMap::new));
    }

    /// The stacks of both by function, with the candidate's values and the baseline's beside them.
    public Stacks overlay() {
        var builder = new StacksBuilder();
        for (Side side : Side.values()) {
            Stacks stacks = side.pick(baseline, candidate).stacks();
            int[] ids = stacks.frames().stream()
                    .map(Frame::portable)
                    .mapToInt(builder::idOf)
                    .toArray();
            for (int stack = 0; stack < stacks.size(); stack++) {
                for (int level = 0; level < stacks.depth(stack); level++) {
                    builder.push(ids[stacks.frameId(stack, level)]);
                }
                builder.end(
                        side.pick(0.0, stacks.value(stack)),
                        side.pick(0.0, stacks.count(stack)),
                        side.pick(stacks.value(stack), 0.0));
            }
        }
        return builder.build();
    }
}
