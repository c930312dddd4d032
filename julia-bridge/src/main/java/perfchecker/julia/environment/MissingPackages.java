package perfchecker.julia.environment;

import java.util.List;
import perfchecker.core.UserError;

/// An environment cannot be had, because no versions that fit are installed or could be downloaded.
public final class MissingPackages extends UserError {
    private static final long serialVersionUID = 1L;

    private final transient List<String> names;

    public MissingPackages(String message, List<String> names) {
        super(message);
        this.names = names;
    }

    public List<String> names() {
        return names;
    }
}
