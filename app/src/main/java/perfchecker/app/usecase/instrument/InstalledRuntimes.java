package perfchecker.app.usecase.instrument;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import perfchecker.core.measure.JuliaRuntime;
import perfchecker.core.usecase.Runtimes;
import perfchecker.julia.runtime.JuliaLocator;

/// Finds Julias where people install them.
record InstalledRuntimes(JuliaLocator locator, Supplier<JuliaRuntime> usual) implements Runtimes {
    @Override
    public List<JuliaRuntime> others() {
        Path own = usual.get().executable();
        return locator.installed().stream()
                .filter(julia -> !julia.executable().equals(own))
                .toList();
    }

    @Override
    public JuliaRuntime select(String selector, Path directory) {
        return locator.select(selector, directory);
    }
}
