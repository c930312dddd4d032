package perfchecker.benchmark;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.UUID;
import perfchecker.core.Sha256;

/// Names a run. The name is also its seed, so that a resumed benchmark plants what an uninterrupted one would.
record PlannedRun(Experiment experiment, String packageName, int repetition) {
    private static final int MOST_UNCALLED_STATEMENTS = 60;

    /// The runs of all experiments, each spread evenly over the whole, so that any beginning has some of each.
    static List<PlannedRun> interleave(Map<Experiment, Integer> counts, List<String> packageNames) {
        record Slot(double position, PlannedRun run) {}
        var slots = new ArrayList<Slot>();
        counts.forEach((experiment, count) -> {
            List<String> names = experiment == Experiment.HUNDRED ? List.of(HundredCases.NAME) : packageNames;
            for (int i = 0; i < count; i++) {
                var run = new PlannedRun(experiment, names.get(i % names.size()), i / names.size());
                slots.add(new Slot((double) i / count, run));
            }
        });
        return slots.stream()
                .sorted(Comparator.comparingDouble(Slot::position)
                        .thenComparing(slot -> slot.run().experiment()))
                .map(Slot::run)
                .toList();
    }

    List<String> plantedCases(SamplePackage baseline) {
        var cases = new ArrayList<>(baseline.cases());
        Collections.shuffle(cases, random());
        return List.copyOf(cases.subList(0, experiment.plants()));
    }

    /// The edited package. Its comment is new every time, so that no earlier build of it can be reused.
    SamplePackage candidate(SamplePackage baseline) {
        SamplePackage edited = baseline.withComment(UUID.randomUUID().toString());
        if (experiment == Experiment.UNCALLED) {
            edited = edited.withUncalledStatements(random().nextInt(1, MOST_UNCALLED_STATEMENTS));
        }
        for (String id : plantedCases(baseline)) {
            edited = edited.withRounds(id, experiment.plantedRounds());
        }
        return edited;
    }

    String label() {
        return experiment + " " + packageName + " #" + (repetition + 1);
    }

    private Random random() {
        return new Random(Long.parseUnsignedLong(Sha256.of(label()).substring(0, 16), 16));
    }
}
