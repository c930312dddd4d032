package perfchecker.core.judge;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import perfchecker.core.measure.EnvironmentProvenance;
import perfchecker.core.measure.JuliaRuntime;
import perfchecker.core.measure.Measurement;

/// What one side of a judgement measured, and where. It is saved as a bundle.
///
/// @param repository the top folder of the user's checkout
/// @param environment null when none could be built
public record Evidence(
        Path repository,
        JuliaRuntime runtime,
        int threads,
        @Nullable EnvironmentProvenance environment,
        List<Measurement> measurements) {}
