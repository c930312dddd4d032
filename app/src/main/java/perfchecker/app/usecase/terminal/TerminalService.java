package perfchecker.app.usecase.terminal;

import perfchecker.app.usecase.Toolbox;
import perfchecker.core.usecase.Terminals;

public final class TerminalService implements Terminals {
    public TerminalService(Toolbox tools) {}
}
