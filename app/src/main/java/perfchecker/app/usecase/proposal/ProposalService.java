package perfchecker.app.usecase.proposal;

import perfchecker.app.usecase.Toolbox;
import perfchecker.core.usecase.Proposals;

public final class ProposalService implements Proposals {
    public ProposalService(Toolbox tools) {}
}
