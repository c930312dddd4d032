package perfchecker.app.usecase.items;

import perfchecker.app.usecase.Toolbox;
import perfchecker.core.usecase.TestItems;

public final class TestItemService implements TestItems {
    public TestItemService(Toolbox tools) {}
}
