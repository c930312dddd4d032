package perfchecker.app.usecase.instrument;

import perfchecker.app.usecase.Toolbox;
import perfchecker.core.usecase.Instruments;

public final class InstrumentService implements Instruments {
    public InstrumentService(Toolbox tools) {}
}
