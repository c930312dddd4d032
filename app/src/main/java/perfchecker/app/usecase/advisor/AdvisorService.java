package perfchecker.app.usecase.advisor;

import perfchecker.app.usecase.Toolbox;
import perfchecker.core.usecase.Advisor;

public final class AdvisorService implements Advisor {
    public AdvisorService(Toolbox tools) {}
}
