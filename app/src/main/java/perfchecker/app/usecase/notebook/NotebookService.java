package perfchecker.app.usecase.notebook;

import perfchecker.app.usecase.Toolbox;
import perfchecker.core.usecase.Notebooks;

public final class NotebookService implements Notebooks {
    public NotebookService(Toolbox tools) {}
}
