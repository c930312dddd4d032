package perfchecker.core.campaign;

import java.util.List;
import java.util.stream.IntStream;
import perfchecker.core.json.Json;
import perfchecker.core.profile.CallProfile;
import perfchecker.core.profile.Frame;
import perfchecker.core.profile.ProfileDifference;
import perfchecker.core.profile.Stacks;
import tools.jackson.databind.JsonNode;

/// A line that costs more under the candidate Julia.
///
/// @param unit `ns` or `By`, of one evaluation
/// @param share of all that the case's lines gained in this unit
/// @param inJulia the part of the line's gain that arose in Julia's own code, from 0 to 1
public record Gain(
        String caseLabel,
        String file,
        int line,
        String function,
        String unit,
        double baseline,
        double candidate,
        double share,
        double inJulia) {
    private static final double OBVIOUS_SHARE = 0.6;

    /// The lines of one case that grew by more than the noise of profiling, most first.
    public static List<Gain> of(String caseLabel, ProfileDifference difference) {
        List<ProfileDifference.Growth> growths = difference.growths();
        double total =
                growths.stream().mapToDouble(ProfileDifference.Growth::amount).sum();
        return growths.stream()
                .map(growth -> {
                    Frame site = growth.site().frame();
                    double inJulia =
                            costInJulia(difference.candidate(), site) - costInJulia(difference.baseline(), site);
                    return new Gain(
                            caseLabel,
                            site.file(),
                            site.line(),
                            site.function(),
                            difference.candidate().quantity().unit(),
                            growth.before(),
                            growth.site().value(),
                            growth.amount() / total,
                            Math.clamp(inJulia / growth.amount(), 0, 1));
                })
                .toList();
    }

    /// Julia's own lines move between versions, so its cost is charged to the line of the package that called it.
    private static double costInJulia(CallProfile profile, Frame site) {
        Stacks stacks = profile.stacks();
        return IntStream.range(0, stacks.size())
                .filter(stack -> stacks.site(stack).place().equals(site.place()))
                .filter(stack -> stacks.path(stack).reversed().stream()
                        .filter(frame -> frame.origin() != Frame.Origin.TYPE)
                        .limit(1)
                        .anyMatch(Gain::isJulias))
                .mapToDouble(stacks::value)
                .sum();
    }

    private static boolean isJulias(Frame frame) {
        return frame.origin() == Frame.Origin.LIBRARY
                && (frame.owner().equals("Base")
                        || frame.file().replace('\\', '/').contains("/stdlib/"));
    }

    /// Whether this line holds most of its case's gain, and Julia's own code most of the line's.
    boolean pointsAtJulia() {
        return share * inJulia >= OBVIOUS_SHARE;
    }

    double amount() {
        return candidate - baseline;
    }

    public static Gain read(JsonNode gain) {
        return new Gain(
                Json.text(gain, "case"),
                Json.text(gain, "source_file"),
                gain.path("source_line").intValue(0),
                Json.text(gain, "function"),
                Json.text(gain, "unit"),
                gain.path("baseline").doubleValue(0),
                gain.path("candidate").doubleValue(0),
                gain.path("share").doubleValue(0),
                gain.path("share_in_julia").doubleValue(0));
    }

    public JsonNode toJson() {
        return Json.object()
                .put("case", caseLabel)
                .put("source_file", file)
                .put("source_line", line)
                .put("function", function)
                .put("unit", unit)
                .put("baseline", baseline)
                .put("candidate", candidate)
                .put("delta", amount())
                .put("share", share)
                .put("share_in_julia", inJulia);
    }
}
