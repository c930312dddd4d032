package perfchecker.mcp.provider;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.ConnectException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpConnectTimeoutException;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletionException;
import javax.net.ssl.SSLException;
import perfchecker.core.UserError;
import perfchecker.core.advisor.Deadline;
import perfchecker.core.advisor.Ending;
import perfchecker.core.advisor.Endpoint;
import perfchecker.core.advisor.Provider;
import perfchecker.core.advisor.ProviderFailure;
import perfchecker.core.json.CanonicalJson;
import perfchecker.core.json.Json;
import tools.jackson.databind.JsonNode;

/// HTTP to one endpoint, and its failures in plain words. No message holds the key.
final class Web {
    static final Duration CONNECT_TIMEOUT = Duration.ofSeconds(10);

    private static final int OK = 200;

    private final Endpoint endpoint;
    private final Host host;

    Web(Endpoint endpoint, Host host) {
        this.endpoint = endpoint;
        this.host = host;
    }

    Endpoint endpoint() {
        return endpoint;
    }

    HttpClient.Builder clientBuilder() {
        HttpClient.Builder builder = HttpClient.newBuilder()
                .version(HttpClient.Version.HTTP_1_1)
                .followRedirects(HttpClient.Redirect.NEVER)
                .connectTimeout(CONNECT_TIMEOUT);
        return endpoint.isLocal() ? builder.proxy(HttpClient.Builder.NO_PROXY) : builder;
    }

    /// The header that carries the key, or none.
    Map<String, String> authorization() {
        String name = endpoint.keyVariable();
        if (name.isEmpty()) {
            return Map.of();
        }
        String key = key().orElseThrow(() -> new UserError(
                "The environment variable " + name + " holds no key. Set it, then start the workbench again."));
        if (!key.matches("\\p{Graph}+")) {
            throw new UserError("The key in " + name + " holds characters that a header cannot carry.");
        }
        return Map.of("Authorization", "Bearer " + key);
    }

    private Optional<String> key() {
        return Optional.of(endpoint.keyVariable())
                .filter(name -> !name.isEmpty())
                .flatMap(host::variable)
                .map(String::strip)
                .filter(key -> !key.isEmpty());
    }

    /// Servers repeat a key in their errors.
    String withoutKey(String text) {
        return key().map(key -> text.replace(key, "[key]")).orElse(text);
    }

    JsonNode get(URI uri, Deadline deadline) {
        return parse(send(HttpRequest.newBuilder(uri), deadline));
    }

    JsonNode post(JsonNode body, Deadline deadline) {
        return parse(send("POST", endpoint.uri(), body, deadline));
    }

    String send(String method, URI uri, JsonNode body, Deadline deadline) {
        return send(
                HttpRequest.newBuilder(uri)
                        .header("Content-Type", "application/json")
                        .method(method, BodyPublishers.ofString(CanonicalJson.write(body))),
                deadline);
    }

    private String send(HttpRequest.Builder request, Deadline deadline) {
        authorization().forEach(request::header);
        HttpClient client = clientBuilder().build();
        try {
            HttpResponse<String> response = deadline.await(client.sendAsync(
                    request.build(), BodyHandlers.limiting(BodyHandlers.ofString(UTF_8), Provider.MOST_REPLY_BYTES)));
            if (response.statusCode() != OK) {
                throw refusal(response.statusCode(), response.body());
            }
            return withoutKey(response.body());
        } catch (CompletionException e) {
            throw explain(e);
        } finally {
            client.shutdownNow();
        }
    }

    private JsonNode parse(String body) {
        return Json.parse(body.getBytes(UTF_8), "The answer of " + endpoint.uri());
    }

    UserError refusal(int status, String body) {
        String remedy = switch (status) {
            case 301, 302, 303, 307, 308 -> " Redirects are not followed: give the final address.";
            case 401, 403 -> " Check the key, and the variable that `api_key_env` names.";
            case 404, 405 -> " Check the endpoint and the protocol.";
            default -> "";
        };
        return new UserError(
                endpoint.uri() + " answered with HTTP " + status + "." + remedy + Failures.quote(withoutKey(body)));
    }

    /// What a failure of the network or of a library means to the user.
    UserError explain(Throwable failure) {
        for (Throwable cause : Failures.chain(failure)) {
            if (cause instanceof ConnectException || cause instanceof HttpConnectTimeoutException) {
                return new ProviderFailure(
                        Ending.UNAVAILABLE,
                        "Nothing answers at " + endpoint.uri() + ". Start the server, or correct the endpoint.");
            }
            if (cause instanceof SSLException) {
                return new ProviderFailure(
                        Ending.UNAVAILABLE, "No secure connection to " + endpoint.uri() + ": " + cause.getMessage());
            }
        }
        return Failures.explain(failure, endpoint.uri().toString(), this::withoutKey);
    }
}
