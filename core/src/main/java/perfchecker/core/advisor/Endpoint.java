package perfchecker.core.advisor;

import java.net.URI;
import java.net.URISyntaxException;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import perfchecker.core.UserError;

/// An address that requests may go to.
///
/// @param keyVariable the name of the environment variable that holds the bearer token; empty for none
public record Endpoint(URI uri, String keyVariable) {
    private static final Pattern ADDRESS =
            Pattern.compile("https?://([A-Za-z0-9.-]+|\\[[0-9A-Fa-f:]+])(:\\d{1,5})?(/[A-Za-z0-9/_-]*)?");
    private static final Set<String> LOOPBACK = Set.of("localhost", "127.0.0.1", "[::1]");
    private static final int HIGHEST_PORT = 65_535;

    /// No message repeats the address, since a refused one may hold a secret.
    static Endpoint of(String address, boolean allowRemote, String keyVariable) {
        var endpoint = new Endpoint(parse(address), keyVariable);
        if (!endpoint.isLocal() && !allowRemote) {
            throw new UserError(endpoint.uri.getHost()
                    + " is another computer. To send evidence there, allow a remote provider (`allow_remote`).");
        }
        if (!endpoint.isLocal() && !endpoint.uri.getScheme().equals("https")) {
            throw new UserError("The `endpoint` of a remote provider must begin with https://.");
        }
        return endpoint;
    }

    private static URI parse(String address) {
        var malformed = new UserError("`endpoint` must be http(s)://host[:port][/path], without credentials, query or"
                + " fragment. Its path may hold letters, digits, /, _ and -.");
        try {
            var uri = new URI(address);
            if (!ADDRESS.matcher(address).matches() || uri.getHost() == null || uri.getPort() > HIGHEST_PORT) {
                throw malformed;
            }
            return uri;
        } catch (URISyntaxException _) {
            throw malformed;
        }
    }

    public boolean isLocal() {
        return LOOPBACK.contains(uri.getHost().toLowerCase(Locale.ROOT));
    }

    /// The address of another operation of the same service.
    public URI replacing(String ending, String replacement) {
        String address = uri.toString().replaceFirst("/+$", "");
        if (!address.endsWith(ending)) {
            throw new UserError("The models can be listed only for an `endpoint` that ends in " + ending + ".");
        }
        return URI.create(address.substring(0, address.length() - ending.length()) + replacement);
    }
}
