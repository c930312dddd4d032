package perfchecker.app.usecase.instrument;

import perfchecker.app.usecase.Toolbox;
import perfchecker.core.usecase.Instruments;
import perfchecker.core.usecase.Runtimes;

/// Builds the instruments' use cases.
public record InstrumentService(Toolbox tools) implements Instruments {
    @Override
    public Runtimes runtimes() {
        return new InstalledRuntimes(tools.locator(), tools.engine().julia());
    }
}
