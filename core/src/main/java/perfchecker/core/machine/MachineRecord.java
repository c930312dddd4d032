package perfchecker.core.machine;

import java.util.NavigableMap;
import java.util.TreeMap;
import perfchecker.core.json.Field;
import tools.jackson.databind.JsonNode;

/// The times that one machine took, by workload.
///
/// @param context what must be equal for the times of two machines to mean the same
/// @param calibration the workloads that relate machines to each other
record MachineRecord(
        MachineProfile machine,
        JsonNode context,
        NavigableMap<String, Double> calibration,
        NavigableMap<String, Double> measurements) {
    static MachineRecord read(Field record) {
        return new MachineRecord(
                MachineProfile.read(record.requireObject().get("machine")),
                record.get("context").requireObject().node(),
                times(record.get("calibration").requireObject()),
                times(record.get("measurements")));
    }

    private static NavigableMap<String, Double> times(Field byWorkload) {
        var times = new TreeMap<String, Double>();
        byWorkload.members().forEach((workload, time) -> times.put(workload, time.positive()));
        return times;
    }
}
