package perfchecker.core.profile;

import java.util.Comparator;
import java.util.Map;
import perfchecker.core.compare.Quantity;
import perfchecker.core.report.Units;

/// Where the time or the memory of an operation goes.
///
/// @param quantity of the stacks' values, which are for one evaluation unless its unit is [#SAMPLES]
/// @param exact whether every event was recorded, so that there is no sampling noise
/// @param note how it was recorded, or why it is empty
/// @param sources the text of the package's and the workload's files as they were profiled
public record CallProfile(
        String title, Quantity quantity, Stacks stacks, boolean exact, String note, Map<String, String> sources) {
    public static final Quantity SAMPLES = new Quantity("samples", "samples");

    static CallProfile imported(String title, Quantity quantity, Stacks stacks) {
        return new CallProfile(
                title,
                quantity,
                stacks,
                false,
                stacks.size() == 0 ? "The profile has no stack with a weight above zero." : "",
                Map.of());
    }

    public boolean isEmpty() {
        return stacks.size() == 0;
    }

    public boolean isOfAllocations() {
        return quantity.unit().equals("By");
    }

    /// The text of a frame's line; empty if the profile does not hold it.
    public String codeAt(Frame frame) {
        return frame.line() == 0
                ? ""
                : sources.getOrDefault(frame.file(), "")
                        .lines()
                        .skip(frame.line() - 1L)
                        .findFirst()
                        .orElse("")
                        .strip();
    }

    /// The frame itself if it has a line, and else that of its function which costs most.
    public Frame hottestLineOf(Frame frame, Map<Integer, Double> costByLine) {
        return frame.line() > 0
                ? frame
                : stacks.frames().stream()
                        .filter(other ->
                                other.portable().label().equals(frame.portable().label()))
                        .max(Comparator.comparingDouble(other -> costByLine.getOrDefault(other.line(), 0.0)))
                        .orElse(frame);
    }

    /// Such as `1.76 µs (42.0%)`.
    public String describe(double value, double total) {
        return quantity.format(value) + " (" + Units.share(value / total) + ")";
    }
}
