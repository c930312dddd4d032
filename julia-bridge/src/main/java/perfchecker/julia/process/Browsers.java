package perfchecker.julia.process;

import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import perfchecker.core.OperatingSystem;
import perfchecker.core.UserError;
import perfchecker.core.settings.UserFolders;

/// Opens an address in the user's default program, which may outlive the app as an editor does.
public final class Browsers {
    private static final Set<String> SCHEMES = Set.of("http", "https", "mailto");

    private Browsers() {}

    /// Other schemes are refused, since the system would run a `file:` address that names a program.
    public static void open(URI address) {
        if (!SCHEMES.contains(String.valueOf(address.getScheme()).toLowerCase(Locale.ROOT))) {
            throw new UserError("Only web and mail addresses are opened, not " + address.getScheme() + ": ones.");
        }
        var command = new ArrayList<String>(
                switch (OperatingSystem.CURRENT) {
                    case LINUX -> List.of("xdg-open");
                    case MAC -> List.of("open");
                    case WINDOWS -> List.of("rundll32", "url.dll,FileProtocolHandler");
                });
        Executables.require(command.getFirst(), UserFolders.home());
        command.add(address.toASCIIString());
        Editors.start(command);
    }
}
