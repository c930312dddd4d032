package perfchecker.app.usecase.suite;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import perfchecker.app.usecase.compare.Engine;
import perfchecker.core.Job;
import perfchecker.core.UserError;
import perfchecker.core.bundle.Provenance;
import perfchecker.core.report.Phrases;
import perfchecker.core.revision.Checkout;
import perfchecker.core.revision.Revision;
import perfchecker.core.source.FileTree;
import perfchecker.core.source.PackageFolder;
import perfchecker.core.source.Repository;
import perfchecker.core.source.TreeFile;
import perfchecker.core.suite.PackageSpec;
import perfchecker.core.suite.Target;
import perfchecker.git.GitRepository;
import perfchecker.git.RemoteClone;
import perfchecker.julia.cache.EntryLock;
import perfchecker.julia.cache.Lease;
import perfchecker.julia.environment.MissingPackages;
import perfchecker.julia.environment.Pin;
import perfchecker.julia.environment.Registries;
import perfchecker.julia.worker.Launch;
import tools.jackson.databind.node.ObjectNode;

/// Puts the code of targets and their dependencies into the cache, where it stays until this is closed.
public final class Sources implements AutoCloseable {
    private static final Pattern REMOTE = Pattern.compile("[a-z][a-z0-9+.-]*://.*|[^/\\\\]+@[^/\\\\]+:.*");

    /// A suite loads native images, and `judge` must not find them. This gives the two different exports.
    private static final FileTree MARKER = new FileTree(new TreeMap<>(Map.of(".perfchecker-suite", TreeFile.of(""))));

    /// The package that an environment is built around when the target itself comes from a registry.
    private static final FileTree EMPTY_PACKAGE = new FileTree(new TreeMap<>(Map.of(
            "Project.toml",
                    TreeFile.of("name = \"PerfCheckerTarget\"\nuuid = \"e3a7c5d2-1b68-4f90-8c24-6d0f9a3b7e15\"\n"),
            "src/PerfCheckerTarget.jl", TreeFile.of("module PerfCheckerTarget\nend\n"))));

    private final Engine engine;
    private final Path root;
    private final Launch.CompiledCode compiledCode;
    private final Job job;
    private final List<Lease> leases = new ArrayList<>();
    private final Set<String> fetched = new HashSet<>();

    /// Some code, ready to load.
    ///
    /// @param checkout where it came from
    /// @param packagePath the package's folder in both
    record Code(Path checkout, Path export, String packagePath, ObjectNode provenance) {
        Path packageFolder() {
            return export.resolve(packagePath);
        }
    }

    /// Relative paths start at `root`.
    public Sources(Engine engine, Path root, Job job) {
        this(engine, root, Launch.CompiledCode.IMAGE, job);
    }

    Sources(Engine engine, Path root, Launch.CompiledCode compiledCode, Job job) {
        this.compiledCode = compiledCode;
        this.engine = engine;
        this.root = root;
        this.job = job;
    }

    Code of(Target target) {
        Code code = switch (target.kind()) {
            case RELEASE -> {
                Path export = export(EMPTY_PACKAGE);
                yield new Code(export, export, "", Provenance.ofDeclared(target.label()));
            }
            case DEV -> workTree(PackageFolder.locate(root.resolve(target.source())));
            case CANDIDATE -> revision(target.source(), target.revision());
        };
        code.provenance()
                .put("target_kind", target.kind().key())
                .put("target_label", target.label())
                .put("requested_revision", target.revision().isEmpty() ? null : target.revision());
        return code;
    }

    /// Outside Git there is no snapshot to take, and the folder is used as it is.
    private Code workTree(Path folder) {
        if (!GitRepository.holds(folder)) {
            return new Code(folder, folder, "", Provenance.ofUnknownSource(folder, "It is not in a Git repository."));
        }
        try (Repository repository = GitRepository.open(folder)) {
            var checkout = new Checkout(repository, folder);
            FileTree files = checkout.workTree().files();
            return checkout.holdsPackage(files)
                    ? new Code(
                            repository.workTree(),
                            export(files),
                            checkout.paths().folder(),
                            Provenance.ofWorkTree(repository))
                    : new Code(folder, folder, "", Provenance.ofUnknownSource(folder, "Git ignores it."));
        }
    }

    private Code revision(String source, String revision) {
        boolean remote = REMOTE.matcher(source).matches();
        Path folder = remote ? fetch(source) : root.resolve(source);
        try (Repository repository = GitRepository.open(folder)) {
            var checkout = new Checkout(repository, remote ? repository.workTree() : PackageFolder.locate(folder));
            Revision commit = checkout.at(repository.resolve(revision), revision, "");
            return new Code(
                    repository.workTree(),
                    export(commit.files()),
                    checkout.paths().folder(),
                    Provenance.ofRevision(repository.workTree(), commit.description()));
        }
    }

    /// Each run fetches anew, since a branch may have moved.
    private Path fetch(String url) {
        Path folder = engine.exports().cloneFolder(url);
        if (!fetched.contains(url)) {
            String shown = Phrases.withoutCredentials(url);
            if (!url.startsWith("file://")
                    && !job.downloadConsent().test("Fetch " + shown + " into PerfChecker's cache.")) {
                throw new MissingPackages(shown + " was not fetched. Run again with --allow-downloads.", List.of());
            }
            job.announce("Fetching " + shown);
            try (var _ = EntryLock.toChange(folder, job.cancellation())) {
                RemoteClone.fetch(url, folder, job.cancellation());
            }
            fetched.add(url);
        }
        return folder;
    }

    private Path export(FileTree files) {
        Lease lease =
                engine.exports().export(compiledCode == Launch.CompiledCode.IMAGE ? files.overlaidWith(MARKER) : files);
        leases.add(lease);
        return lease.folder();
    }

    /// What an environment must have for these specs.
    ///
    /// @param unpinned gets the names that no registry knows and that need no version: they are taken where found
    public List<Pin> pins(List<PackageSpec> specs, Consumer<String> unpinned) {
        var pins = new ArrayList<Pin>();
        for (PackageSpec spec : specs) {
            if (!spec.url().isEmpty() || !spec.rev().isEmpty()) {
                pins.add(fromGit(spec));
            } else if (!spec.path().isEmpty()) {
                pins.add(Pin.inFolder(root.resolve(spec.path()).resolve(spec.subdir())));
            } else {
                fromRegistry(spec).ifPresentOrElse(pins::add, () -> unpinned.accept(spec.name()));
            }
        }
        return pins;
    }

    private Pin fromGit(PackageSpec spec) {
        if (spec.url().isEmpty() && spec.path().isEmpty()) {
            throw new UserError(
                    "The revision " + spec.rev() + " of " + spec.name() + " needs a `url` or a `path` to come from.");
        }
        Code code = revision(
                spec.url().isEmpty() ? spec.path() : spec.url(), spec.rev().isEmpty() ? "HEAD" : spec.rev());
        return Pin.inFolder(code.packageFolder().resolve(spec.subdir()));
    }

    private Optional<Pin> fromRegistry(PackageSpec spec) {
        Optional<String> uuid = Optional.of(spec.uuid())
                .filter(given -> !given.isEmpty())
                .or(() -> engine.registries()
                        .find(engine.julia().get(), spec.name(), job)
                        .map(Registries.Registered::uuid));
        if (uuid.isEmpty() && !List.of("", "*").contains(spec.version())) {
            throw new MissingPackages(
                    "No installed registry has " + spec.name() + ", so its version " + spec.version()
                            + " cannot be had.",
                    List.of(spec.name()));
        }
        return uuid.map(known -> Pin.registered(spec.name(), known, spec.version()));
    }

    @Override
    public void close() {
        leases.forEach(Lease::close);
    }
}
