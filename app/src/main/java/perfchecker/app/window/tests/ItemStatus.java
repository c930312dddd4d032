package perfchecker.app.window.tests;

import java.util.List;
import java.util.function.Function;
import perfchecker.app.window.ui.Tone;
import perfchecker.core.items.ItemOutcome;
import perfchecker.core.report.Units;

/// What the screen says about an item or a group of them. Only what is correct on the present code is green.
record ItemStatus(Tone tone, String text) {
    static final ItemStatus RUNNING = new ItemStatus(Tone.INFO, "Running");
    static final ItemStatus WAITING = new ItemStatus(Tone.NEUTRAL, "Waiting");
    static final ItemStatus NOT_RUN = new ItemStatus(Tone.NEUTRAL, "Not run");
    static final ItemStatus TEST_ONLY = new ItemStatus(Tone.NEUTRAL, "Not measured");

    static ItemStatus of(ItemOutcome outcome, boolean isCurrent) {
        Tone tone = switch (outcome) {
            case VALIDATED -> Tone.GOOD;
            case FAILED, NOT_COMPLETED -> Tone.BAD;
            case SKIPPED, NO_ASSERTIONS, CANCELLED -> Tone.CAUTION;
        };
        return isCurrent
                ? new ItemStatus(tone, outcome.title())
                : new ItemStatus(Tone.NEUTRAL, outcome.title() + " before an edit");
    }

    static ItemStatus combining(List<ItemStatus> all) {
        List<ItemStatus> measured =
                all.stream().filter(status -> !status.equals(TEST_ONLY)).toList();
        Function<Tone, Long> count =
                tone -> measured.stream().filter(status -> status.tone == tone).count();
        String total = " of " + Units.count(measured.size());
        if (measured.isEmpty()) {
            return TEST_ONLY;
        }
        if (measured.contains(RUNNING) || measured.contains(WAITING)) {
            return measured.contains(RUNNING) ? RUNNING : WAITING;
        }
        if (count.apply(Tone.BAD) > 0) {
            return new ItemStatus(Tone.BAD, Units.count(count.apply(Tone.BAD).doubleValue()) + total + " failed");
        }
        if (count.apply(Tone.NEUTRAL) == measured.size()) {
            return measured.stream().allMatch(NOT_RUN::equals)
                    ? NOT_RUN
                    : new ItemStatus(Tone.NEUTRAL, "Not run since an edit");
        }
        long correct = count.apply(Tone.GOOD);
        Tone tone =
                correct == measured.size() ? Tone.GOOD : count.apply(Tone.CAUTION) > 0 ? Tone.CAUTION : Tone.NEUTRAL;
        return new ItemStatus(tone, Units.count((double) correct) + total + " correct");
    }
}
