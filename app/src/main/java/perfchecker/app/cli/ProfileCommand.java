package perfchecker.app.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import perfchecker.core.UserError;
import perfchecker.core.cases.Expression;
import perfchecker.core.compare.Quantity;
import perfchecker.core.json.CanonicalJson;
import perfchecker.core.json.Json;
import perfchecker.core.profile.CallProfile;
import perfchecker.core.profile.ProfileDifference;
import perfchecker.core.profile.ProfileFiles;
import perfchecker.core.profile.ProfileKind;
import perfchecker.core.profile.Site;
import perfchecker.core.report.Phrases;
import perfchecker.core.report.Units;
import perfchecker.core.usecase.Profiles;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

@Command(
        customSynopsis = "perfchecker profile [REV] (--case=ID | --expr=CODE | --from=FILE) [OPTIONS]",
        sortOptions = false,
        description = {
            "Show the lines that a case spends its time or memory on.",
            "With --against, shows those that grew. A line is charged with all that it calls outside the package."
        },
        footer = """

                Examples:
                  perfchecker profile --case=parse
                  perfchecker profile --case=parse --kind=alloc --against=v1.2.0
                  perfchecker profile --case=parse --export=parse.svg
                  perfchecker profile --from=new.folded --against=old.folded""")
final class ProfileCommand implements Callable<Integer> {
    private static final int MOST_LINES = 15;
    private static final int LONGEST_CODE = 48;

    private final Context context;

    @Parameters(arity = "0..1", paramLabel = "REV", description = "A branch, tag or commit. Default: the work tree.")
    @Nullable
    String revision;

    @Mixin
    RootOption root = new RootOption();

    @Option(names = "--case", paramLabel = "ID", description = "The case, as `perfchecker judge` names it.")
    @Nullable
    String caseId;

    @Mixin
    ExpressionOptions code = new ExpressionOptions();

    @Option(
            names = "--from",
            paramLabel = "FILE",
            description = "Read folded stacks, a speedscope .json or a bundle instead.")
    @Nullable
    Path from;

    @Option(names = "--kind", paramLabel = "KIND", description = "cpu (the default), wall or alloc.")
    String kind = ProfileKind.CPU.key();

    @Option(names = "--against", paramLabel = "REV", description = "The baseline: a revision, or with --from a file.")
    @Nullable
    String against;

    @Option(
            names = "--export",
            paramLabel = "FILE",
            description = "Save as .svg, as speedscope's .json, or else as folded stacks. May be repeated.")
    List<Path> exports = new ArrayList<>();

    @Option(names = "--json", description = "Print the lines as JSON.")
    boolean json;

    @Mixin
    MeasuringOptions measuring = new MeasuringOptions();

    @Mixin
    JobOptions jobOptions = new JobOptions();

    ProfileCommand(Context context) {
        this.context = context;
    }

    @Override
    public Integer call() {
        Profiles.Findings findings = find();
        exports.forEach(file -> ProfileFiles.write(findings.profile(), file));
        context.output().result(json ? CanonicalJson.write(toJson(findings)) + "\n" : text(findings));
        return ExitCode.SUCCESS;
    }

    private Profiles.Findings find() {
        Expression expression = code.expression();
        if (Stream.of(caseId, expression, from).filter(Objects::nonNull).count() != 1
                || (from != null && revision != null)) {
            throw new UserError(
                    "Name one thing to profile: a case with --case=ID, code with --expr=CODE, or a file with --from=FILE.");
        }
        Profiles profiles = context.useCases().profiles();
        if (from != null) {
            return profiles.open(from, against == null ? null : OptionValues.path(against, context.workingDirectory()));
        }
        Path folder = root.packageFolder(context);
        var request = new Profiles.Request(
                folder,
                revision,
                against,
                Objects.toString(caseId, ""),
                expression,
                Json.constant(ProfileKind.class, kind, "The kind"),
                measuring.forPackage(folder, context));
        return context.runJob(jobOptions, job -> profiles.record(request, job));
    }

    private static JsonNode toJson(Profiles.Findings findings) {
        CallProfile profile = findings.profile();
        ProfileDifference difference = findings.difference();
        ObjectNode document = Json.object()
                .put("schema_version", "perfchecker-profile-sites/1")
                .put("title", profile.title())
                .put("unit", profile.quantity().unit())
                .put("total", profile.stacks().total())
                .put("note", profile.note())
                .put("file", findings.file().toString())
                .set(
                        "types",
                        Json.array(
                                Site.byType(profile),
                                type -> Json.object().put("type", type.title()).put("value", type.value())));
        return difference == null
                ? document.set("sites", Json.array(Site.byLine(profile), Site::toJson))
                : document.put("baseline_total", difference.baseline().stacks().total())
                        .set("sites", Json.array(difference.growths(), ProfileDifference.Growth::toJson));
    }

    private String text(Profiles.Findings findings) {
        CallProfile profile = findings.profile();
        ProfileDifference difference = findings.difference();
        String table = difference == null ? topLines(profile) : grownLines(difference);
        return Stream.of(
                        findings.headline(),
                        profile.note(),
                        table.isEmpty() ? "" : "\n" + table,
                        from == null ? "Saved: " + context.display(findings.file()) : "")
                .filter(part -> !part.isEmpty())
                .map(part -> part.startsWith("\n") ? part : Phrases.oneLine(part))
                .collect(Collectors.joining("\n", "", "\n"));
    }

    private String topLines(CallProfile profile) {
        double total = profile.stacks().total();
        TextTable<Site> table = new TextTable<>(
                        Site.byLine(profile).stream().limit(MOST_LINES).toList())
                .column(
                        "Cost",
                        TextTable.Align.RIGHT,
                        site -> profile.quantity().format(site.value()))
                .column("Share", TextTable.Align.RIGHT, site -> Units.share(site.value() / total));
        return withPlace(table, site -> site, profile);
    }

    private String grownLines(ProfileDifference difference) {
        Quantity quantity = difference.candidate().quantity();
        List<ProfileDifference.Growth> growths = difference.growths();
        TextTable<ProfileDifference.Growth> table = new TextTable<>(
                        growths.stream().limit(MOST_LINES).toList())
                .column("Grew by", TextTable.Align.RIGHT, growth -> quantity.format(growth.amount()))
                .column("Was", TextTable.Align.RIGHT, growth -> quantity.format(growth.before()))
                .column("Edited", TextTable.Align.LEFT, growth -> growth.touched() ? "yes" : "");
        return growths.isEmpty()
                ? ProfileDifference.NOTHING_GREW + "\n"
                : withPlace(table, ProfileDifference.Growth::site, difference.candidate());
    }

    private <T> String withPlace(TextTable<T> table, Function<T, Site> site, CallProfile profile) {
        return table.column(
                        "Line",
                        TextTable.Align.LEFT,
                        row -> site.apply(row).frame().place())
                .column(
                        "Function",
                        TextTable.Align.LEFT,
                        row -> site.apply(row).frame().function())
                .column(
                        "Code",
                        TextTable.Align.LEFT,
                        row -> Phrases.cut(profile.codeAt(site.apply(row).frame()), LONGEST_CODE))
                .render(context.output().terminal(), "Code");
    }
}
