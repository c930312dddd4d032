package perfchecker.app.usecase.instrument;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import perfchecker.app.usecase.compare.Engine;
import perfchecker.core.Job;
import perfchecker.core.OperatingSystem;
import perfchecker.core.UserError;
import perfchecker.core.json.Field;
import perfchecker.core.json.Json;
import perfchecker.core.machine.Capabilities;
import perfchecker.core.machine.MachineProfile;
import perfchecker.core.machine.NativePlan;
import perfchecker.core.machine.Prediction;
import perfchecker.core.measure.JuliaRuntime;
import perfchecker.core.network.Isolation;
import perfchecker.core.settings.SuiteSettings;
import perfchecker.core.usecase.Machines;
import perfchecker.julia.network.HostInterfaces;
import perfchecker.julia.process.Executables;
import perfchecker.julia.runtime.JuliaLocator;
import perfchecker.julia.runtime.MachineProbe;
import perfchecker.julia.suite.InstalledController;
import tools.jackson.databind.JsonNode;

/// Looks at the real machine.
record ThisMachine(Engine engine, JuliaLocator locator, MachineProbe probe) implements Machines {
    @Override
    public JsonNode profile(String label, Job job) {
        JuliaRuntime julia = engine.julia().get();
        return new MachineProfile(label, probe.ask(julia, job).path("specs")).toJson(julia.version());
    }

    @Override
    public Prediction estimate(Path source) {
        return new Prediction(Field.document(source.toString(), Json.read(source)));
    }

    @Override
    public JsonNode capabilities(List<String> commands, Job job) {
        Isolation.Provider provider = Isolation.Provider.ofThisSystem();
        return new Capabilities(
                        engine.julia().get().version(),
                        commands,
                        obstacle(() -> HostInterfaces.resolve(Isolation.LOOPBACK)),
                        provider,
                        obstacle(() -> engine.isolation()
                                .open(
                                        Isolation.loopbackOnly(provider),
                                        Path.of("").toAbsolutePath(),
                                        job)
                                .close()))
                .toJson();
    }

    private static String obstacle(Runnable attempt) {
        try {
            attempt.run();
            return "";
        } catch (UserError e) {
            return String.valueOf(e.getMessage());
        }
    }

    @Override
    public JsonNode nativePlan(NativeRequest request) {
        Path root = request.root();
        // Valgrind must be given the real program, and not the launcher of a version manager.
        JuliaRuntime julia = request.julia() == null ? engine.julia().get() : locator.select(request.julia(), root);
        Path project = request.project() != null
                ? request.project()
                : InstalledController.project(root, SuiteSettings.of(root).controller())
                        .orElse(root);
        Optional<Path> found =
                Executables.onPath(request.tool().executable(), System.getenv().getOrDefault("PATH", "")).stream()
                        .findFirst();
        return new NativePlan(
                        request.tool(),
                        julia.executable(),
                        project,
                        request.script(),
                        request.output(),
                        request.suppressions())
                .toJson(OperatingSystem.CURRENT, found);
    }
}
