package perfchecker.core.sheet;

import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import perfchecker.core.UserError;
import perfchecker.core.campaign.Campaign;
import perfchecker.core.json.CanonicalJson;
import perfchecker.core.json.Json;
import perfchecker.core.machine.Capabilities;
import perfchecker.core.machine.MachineProfile;
import perfchecker.core.machine.NativePlan;
import perfchecker.core.machine.Prediction;
import perfchecker.core.network.CommandTraffic;
import perfchecker.core.report.Table;
import tools.jackson.databind.JsonNode;

/// Lays out the documents that the instruments write, ours or those of PerfChecker.jl.
public final class Sheets {
    private static final Map<String, Function<JsonNode, Sheet>> BY_SCHEMA = Map.of(
            CommandTraffic.SCHEMA, Sheets::traffic,
            MachineProfile.SCHEMA, Sheets::machine,
            Prediction.SCHEMA, Sheets::prediction,
            NativePlan.SCHEMA, Sheets::nativePlan,
            Capabilities.SCHEMA, Sheets::capabilities,
            Campaign.SCHEMA, CampaignSheets::campaign,
            Campaign.INVESTIGATION_SCHEMA, CampaignSheets::investigation);

    private Sheets() {}

    public static boolean knows(String schema) {
        return BY_SCHEMA.containsKey(schema);
    }

    public static Sheet of(JsonNode document) {
        Function<JsonNode, Sheet> layout = BY_SCHEMA.get(Json.text(document, "schema_version"));
        if (layout == null) {
            throw new UserError("This is no result of a known kind: its schema_version is "
                    + CanonicalJson.write(document.path("schema_version")) + ".");
        }
        return layout.apply(document);
    }

    private static Sheet traffic(JsonNode result) {
        JsonNode sample = result.path("sample");
        var counts = new Facts()
                .add("Sent", Cells.quantity(sample.path("bytes_sent"), "By") + exactly(sample.path("bytes_sent")))
                .add(
                        "Received",
                        Cells.quantity(sample.path("bytes_received"), "By") + exactly(sample.path("bytes_received")))
                .add("Packets sent", Cells.quantity(sample.path("packets_sent"), "1"))
                .add("Packets received", Cells.quantity(sample.path("packets_received"), "1"))
                .add("Outgoing packets dropped", Cells.quantity(sample.path("discarded_sent"), "1"))
                .add("Incoming packets dropped", Cells.quantity(sample.path("discarded_received"), "1"))
                .add("Time from start to exit", Cells.quantity(sample.path("workload_seconds"), "s"))
                .add("Interface", sample.path("interface"))
                .add("Command", Cells.commandLine(result.path("command").valueStream()));
        return new Sheet(
                "Network traffic",
                result.path("timed_out").booleanValue(false)
                        ? "timed out"
                        : "exit code " + Cells.text(result.path("exit_code")),
                List.of(
                        "The bytes include protocol headers. On loopback, each packet counts as both sent and received."),
                List.of(
                        counts.section("Counts"),
                        output("Output", result.path("stdout")),
                        output("Error output", result.path("stderr"))));
    }

    private static String exactly(JsonNode bytes) {
        return bytes.doubleValue(0) < 1024 ? "" : " (" + Cells.quantity(bytes, "1") + " bytes)";
    }

    private static Sheet.Section output(String title, JsonNode text) {
        return new Sheet.Section(
                title,
                Table.of(text.stringValue("").lines().toList())
                        .text("Line", line -> line)
                        .build(),
                "Nothing was kept. --include-output keeps it.");
    }

    private static Sheet machine(JsonNode profile) {
        JsonNode specs = profile.path("specs");
        var facts = new Facts()
                .add("Processor", specs.path("cpu"))
                .add("Architecture", specs.path("architecture"))
                .add("System", specs.path("os"))
                .add("Bits in a word", specs.path("word_bits"))
                .add("Cores", specs.path("physical_cores"))
                .add("Logical processors", specs.path("logical_cpus"))
                .add("Vector width", Cells.quantity(specs.path("simd_bytes"), "By"))
                .add("Memory", Cells.quantity(specs.path("memory_bytes"), "By"))
                .add("Julia", profile.path("julia_version"))
                .add("Julia threads", specs.path("julia_threads"));
        return new Sheet(
                ("Machine " + Json.text(profile, "label")).strip(),
                "described",
                List.of(),
                List.of(facts.section("Specification")));
    }

    private static Sheet prediction(JsonNode estimate) {
        String unit = Json.text(estimate.path("context"), "unit");
        boolean predicted = Json.text(estimate, "status").equals("estimated");
        var facts = new Facts()
                .add("Predicted time", Cells.quantity(estimate.path("estimate"), unit))
                .add("Lowest prediction", Cells.quantity(estimate.path("lower"), unit))
                .add("Highest prediction", Cells.quantity(estimate.path("upper"), unit))
                .add("Workload", estimate.path("workload"))
                .add("Machine", estimate.path("target_machine"));
        Table donors = Cells.rows(estimate.path("donors"))
                .text("Machine", donor -> Json.text(donor, "machine"))
                .number("Predicts", donor -> Cells.quantity(donor.path("estimate"), unit))
                .number("Scale", donor -> Cells.decimal(donor.path("scale")))
                .number("Calibration error (log)", donor -> Cells.decimal(donor.path("log_error")))
                .number("Distance", donor -> Cells.decimal(donor.path("distance")))
                .build();
        Table rejected = Cells.rows(estimate.path("rejected"))
                .text("Machine", one -> Json.text(one, "machine"))
                .text("Reason", one -> Json.text(one, "reason"))
                .build();
        return new Sheet(
                "Prediction for " + Json.text(estimate, "workload") + " on " + Json.text(estimate, "target_machine"),
                predicted ? "not measured" : "insufficient evidence",
                List.of(predicted ? Prediction.CAUTION : Prediction.TOO_FEW_DONORS),
                List.of(
                        facts.section("Prediction"),
                        new Sheet.Section("Donors", donors, "No machine was usable."),
                        new Sheet.Section("Rejected", rejected, "No machine was rejected.")));
    }

    private static Sheet nativePlan(JsonNode plan) {
        Table words = Table.of(Stream.concat(
                                Stream.of(plan.path("executable")),
                                plan.path("arguments").valueStream())
                        .toList())
                .text("Program, then its arguments", Cells::text)
                .build();
        var facts = new Facts().add("Availability", Cells.words(plan.path("availability")));
        plan.path("artifacts").forEach(file -> facts.add("Would write", file));
        plan.path("limitations").forEach(sentence -> facts.add("Limit", sentence));
        return new Sheet(
                "Plan for " + Json.text(plan, "tool"),
                "not run",
                List.of(),
                List.of(new Sheet.Section("Command", words, ""), facts.section("Notes")));
    }

    private static Sheet capabilities(JsonNode found) {
        var facts = new Facts()
                .add("Julia", found.path("julia"))
                .add("Counters of interfaces", support(found.path("network_interface")))
                .add("Network namespaces", support(found.path("network_isolation")));
        Table analyzers = Cells.rows(found.path("scenario_analyzers"))
                .text("Analyzer", one -> Json.text(one, "tool"))
                .text("Package", one -> Json.text(one, "package"))
                .build();
        Table commands =
                Cells.rows(found.path("commands")).text("Command", Cells::text).build();
        return new Sheet(
                "Capabilities",
                "described",
                List.of(),
                List.of(
                        facts.section("Machine"),
                        new Sheet.Section("Analyzers", analyzers, "None."),
                        new Sheet.Section("Commands", commands, "None.")));
    }

    private static String support(JsonNode counting) {
        return counting.path("supported").booleanValue(false)
                ? "supported"
                : "unavailable. " + Json.text(counting, "reason");
    }
}
