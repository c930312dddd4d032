package perfchecker.app.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import perfchecker.core.TextFiles;
import perfchecker.core.UserError;
import perfchecker.core.proposal.ChangedFile;
import perfchecker.core.proposal.Checkpoint;
import perfchecker.core.proposal.Drift;
import perfchecker.core.proposal.Proposal;
import perfchecker.core.usecase.Proposals;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        customSynopsis = "perfchecker recover [list | show [ID] | restore [ID] [--force [--all]]] [--root=DIR]",
        sortOptions = false,
        description = {
            "List, show and restore the checkpoints made before an agent's edits.",
            "First finishes or undoes an apply that was interrupted. Needs no provider and no Julia, and leaves HEAD"
                    + " and the index as they are."
        },
        footer = """

                Exit codes: 0 done, 2 refused or failed.

                Examples:
                  perfchecker recover                       every checkpoint, newest first
                  perfchecker recover show 1a2b3c4d         its proposal, as a diff
                  perfchecker recover restore               take back the current proposal
                  perfchecker recover restore 1a2b --force  even if you have edited since""")
final class RecoverCommand implements Callable<Integer> {
    private static final DateTimeFormatter MOMENT = DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm", Locale.ROOT);

    private final Context context;

    @Parameters(
            index = "0",
            arity = "0..1",
            paramLabel = "ACTION",
            description = "list (the default), show or restore.")
    String action = "list";

    @Parameters(
            index = "1",
            arity = "0..1",
            paramLabel = "ID",
            description = "The start of a checkpoint's id. Default: the current one.")
    @Nullable
    String id;

    @Mixin
    RootOption root = new RootOption();

    @Option(
            names = "--force",
            description = "Restore the patched files although files have changed. What is on disk is first saved as"
                    + " a new checkpoint.")
    boolean force;

    @Option(names = "--all", description = "With --force: restore every file of the checkpoint. Newer files stay.")
    boolean all;

    RecoverCommand(Context context) {
        this.context = context;
    }

    @Override
    public Integer call() {
        checkUsage();
        Path folder = folder();
        proposals().recover(folder).ifPresent(context.output()::remark);
        context.output()
                .result(
                        switch (action) {
                            case "show" -> show(proposals().open(folder, chosen(folder)));
                            case "restore" -> restore(folder, chosen(folder));
                            default -> list(folder);
                        });
        return ExitCode.SUCCESS;
    }

    private void checkUsage() {
        if (!List.of("list", "show", "restore").contains(action)) {
            throw new UserError("Unknown action '" + action + "'. Write list, show or restore.");
        }
        if (action.equals("list") && id != null) {
            throw new UserError("`list` takes no id. Write `perfchecker recover show " + id + "`.");
        }
        if ((force && !action.equals("restore")) || (all && !force)) {
            throw new UserError("--force goes with `restore`, and --all with --force.");
        }
    }

    /// It need not hold a readable package: a patch may have broken Project.toml.
    private Path folder() {
        Path folder;
        try {
            folder = root.nearest(context);
        } catch (UserError _) {
            folder = context.workingDirectory();
        }
        try {
            return folder.toRealPath();
        } catch (IOException e) {
            throw TextFiles.unreadable(folder, e);
        }
    }

    private Proposals proposals() {
        return context.useCases().proposals();
    }

    private String chosen(Path folder) {
        if (id != null) {
            return id;
        }
        List<Checkpoint> current =
                proposals().list(folder).stream().filter(Checkpoint::current).toList();
        if (current.size() != 1) {
            throw new UserError("Name a checkpoint, since " + (current.isEmpty() ? "none is" : "several are")
                    + " current. `perfchecker recover` lists them.");
        }
        return current.getFirst().id();
    }

    private String list(Path folder) {
        List<Checkpoint> checkpoints = proposals().list(folder);
        if (checkpoints.isEmpty()) {
            return "There are no checkpoints in " + folder + ". One is made before an agent edits the package.\n";
        }
        return new TextTable<>(checkpoints)
                .column("Id", TextTable.Align.LEFT, Checkpoint::shortId)
                .column("Saved", TextTable.Align.LEFT, RecoverCommand::moment)
                .column("Package", TextTable.Align.LEFT, Checkpoint::folder)
                .column("Files", TextTable.Align.RIGHT, checkpoint -> Integer.toString(checkpoint.files()))
                .column("Proposal", TextTable.Align.LEFT, RecoverCommand::standing)
                .column("Reason", TextTable.Align.LEFT, Checkpoint::subject)
                .render(context.output().terminal(), "Reason");
    }

    private static String show(Proposal proposal) {
        Checkpoint checkpoint = proposal.checkpoint();
        var text = new StringJoiner("\n", "", "\n")
                .add("Checkpoint " + checkpoint.id() + ", saved " + moment(checkpoint))
                .add("Proposal: " + standing(checkpoint));
        proposal.obstacles().forEach(text::add);
        if (!proposal.flag().isEmpty()) {
            text.add(proposal.flag());
        }
        if (proposal.checkout() != null) {
            text.add("The agent's checkout is kept in " + proposal.checkout());
        }
        for (ChangedFile change : proposal.changes()) {
            text.add("").add((change.kind().word() + " " + change.title() + " " + change.counts()).strip());
            change.notes().forEach(text::add);
            text.add(change.diff().stripTrailing());
        }
        return text.toString();
    }

    private String restore(Path folder, String chosen) {
        if (force) {
            Checkpoint saved = proposals()
                    .forceRestore(folder, chosen, all ? Proposals.Scope.ALL_FILES : Proposals.Scope.PATCHED_FILES);
            return restored(saved) + " To undo this, run `perfchecker recover restore " + saved.shortId() + "`.\n";
        }
        try {
            return restored(proposals().restore(folder, chosen).checkpoint()) + "\n";
        } catch (Drift e) {
            throw new UserError(
                    e.getMessage() + " With --force, they are saved first and the patched files are restored.", e);
        }
    }

    private static String restored(Checkpoint checkpoint) {
        return "Restored " + checkpoint.files() + (checkpoint.files() == 1 ? " file." : " files.");
    }

    private static String standing(Checkpoint checkpoint) {
        return checkpoint.state().words() + (checkpoint.current() ? " (current)" : "");
    }

    private static String moment(Checkpoint checkpoint) {
        return MOMENT.format(checkpoint.time().atZone(ZoneId.systemDefault()));
    }
}
