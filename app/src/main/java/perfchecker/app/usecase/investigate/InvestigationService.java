package perfchecker.app.usecase.investigate;

import perfchecker.app.usecase.Toolbox;
import perfchecker.core.usecase.Investigations;

public final class InvestigationService implements Investigations {
    public InvestigationService(Toolbox tools) {}
}
