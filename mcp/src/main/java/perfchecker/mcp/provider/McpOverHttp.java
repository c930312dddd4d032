package perfchecker.mcp.provider;

import io.modelcontextprotocol.client.transport.HttpClientStreamableHttpTransport;
import io.modelcontextprotocol.client.transport.McpHttpClientTransportAuthorizationException;
import io.modelcontextprotocol.modern.client.transport.HttpClientMcpTransport;
import io.modelcontextprotocol.modern.client.transport.McpHttpRequestCustomizer;
import io.modelcontextprotocol.modern.client.transport.McpHttpStatusException;
import io.modelcontextprotocol.spec.McpTransportException;
import java.net.URI;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import perfchecker.core.UserError;
import perfchecker.core.advisor.Deadline;
import perfchecker.core.advisor.McpRevision;
import perfchecker.core.advisor.Offer;
import perfchecker.core.advisor.Prompt;
import perfchecker.core.advisor.Provider;
import perfchecker.core.advisor.Reply;

/// An MCP server behind Streamable HTTP. Each request has a session of its own, so the server may restart between.
final class McpOverHttp implements Provider {
    /// The client of the older revision tells a status only in its message.
    private static final Pattern STATUS = Pattern.compile("[Ss]tatus code: ?(\\d{3})");

    private final McpRevision revision;
    private final Web web;

    McpOverHttp(McpRevision revision, Web web) {
        this.revision = revision;
        this.web = web;
    }

    @Override
    public Offer discover(Deadline deadline) {
        return inSession(session -> session.discover(deadline));
    }

    @Override
    public Reply ask(Prompt prompt, Deadline deadline) {
        return Reply.of(web.withoutKey(
                inSession(session -> session.ask(prompt, deadline)).text()));
    }

    private <T> T inSession(Function<McpSession, T> work) {
        McpSession session = switch (revision) {
            case WITH_SESSIONS -> withSessions(web.authorization());
            case STATELESS -> stateless(web.authorization());
        };
        try {
            return work.apply(session.explainingWith(this::explain));
        } finally {
            session.close();
        }
    }

    private McpSession withSessions(Map<String, String> headers) {
        URI uri = web.endpoint().uri();
        return new SessionClient(HttpClientStreamableHttpTransport.builder(uri.getScheme() + "://" + uri.getAuthority())
                .endpoint(uri.getPath().isEmpty() ? "/" : uri.getPath())
                .clientBuilder(web.clientBuilder())
                .connectTimeout(Web.CONNECT_TIMEOUT)
                .jsonMapper(McpSession.MAPPER)
                .supportedProtocolVersions(List.of(revision.date()))
                .resumableStreams(false)
                .maxResponseSize(MOST_REPLY_BYTES)
                .addHttpRequestCustomizer((request, _, _, _, _) -> headers.forEach(request::header))
                .build());
    }

    private McpSession stateless(Map<String, String> headers) {
        HttpClientMcpTransport transport = HttpClientMcpTransport.builder(
                        web.endpoint().uri())
                .clientBuilder(web.clientBuilder())
                .connectTimeout(Web.CONNECT_TIMEOUT)
                .jsonMapper(McpSession.MAPPER)
                .maxResponseSize(MOST_REPLY_BYTES)
                .requestCustomizer(McpHttpRequestCustomizer.fromSync((_, sent, _) -> headers.forEach(sent::set)))
                .build();
        return new StatelessClient(transport, () -> {});
    }

    private UserError explain(Throwable failure) {
        for (Throwable cause : Failures.chain(failure)) {
            if (cause instanceof McpHttpStatusException refused) {
                return web.refusal(refused.statusCode(), Objects.toString(refused.body(), ""));
            }
            if (cause instanceof McpHttpClientTransportAuthorizationException refused) {
                return web.refusal(refused.getResponseInfo().statusCode(), "");
            }
            Matcher status = STATUS.matcher(Objects.toString(cause.getMessage(), ""));
            if (cause instanceof McpTransportException && status.find()) {
                return web.refusal(Integer.parseInt(status.group(1)), "");
            }
        }
        return web.explain(failure);
    }
}
