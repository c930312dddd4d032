// Serves the official MCP packages: node official-server.mjs NODE_MODULES REVISION stdio|http
// On HTTP it listens on a free loopback port, and prints that.
import { randomUUID } from "node:crypto";
import { createServer } from "node:http";
import { join } from "node:path";
import { Readable } from "node:stream";
import { pathToFileURL } from "node:url";

const [modules, revision, transport] = process.argv.slice(2);
const load = (file) => import(pathToFileURL(join(modules, "@modelcontextprotocol", file)));

function listen(handle) {
  const server = createServer(handle).listen(0, "127.0.0.1", () => console.log(server.address().port));
}

// The HTTP launcher of server-everything would listen on every interface.
async function serveEverything() {
  if (transport === "stdio") {
    return load("server-everything/dist/transports/stdio.js");
  }
  const everything = await load("server-everything/dist/server/index.js");
  const { StreamableHTTPServerTransport } = await load("sdk/dist/esm/server/streamableHttp.js");
  const sessions = new Map();
  listen(async (request, response) => {
    let session = sessions.get(request.headers["mcp-session-id"]);
    if (!session) {
      session = new StreamableHTTPServerTransport({
        sessionIdGenerator: randomUUID,
        onsessioninitialized: (id) => sessions.set(id, session),
      });
      await everything.createServer().server.connect(session);
    }
    await session.handleRequest(request, response);
  });
}

async function serveStateless() {
  const { McpServer, createMcpHandler, fromJsonSchema } = await load("server/dist/index.mjs");
  // The server refuses an HTTP call whose headers do not mirror `region`.
  const inputSchema = fromJsonSchema({
    type: "object",
    properties: { message: { type: "string" }, region: { type: "string", "x-mcp-header": "Region" } },
    required: ["message"],
  });
  const build = () => {
    const server = new McpServer({ name: "official", version: "1" });
    server.registerTool("echo", { inputSchema }, ({ message }) => ({
      content: [{ type: "text", text: `Echo: ${message}` }],
    }));
    return server;
  };
  if (transport === "stdio") {
    return (await load("server/dist/stdio.mjs")).serveStdio(build, { legacy: "reject" });
  }
  const handler = createMcpHandler(build, { legacy: "reject" });
  listen(async (request, response) => {
    const { method, headers, url } = request;
    const body = method === "POST" ? Readable.toWeb(request) : undefined;
    const answer = await handler.fetch(new Request(`http://127.0.0.1${url}`, { method, headers, body, duplex: "half" }));
    response.writeHead(answer.status, Object.fromEntries(answer.headers));
    Readable.from(answer.body ?? []).pipe(response);
  });
}

await (revision === "2025-11-25" ? serveEverything() : serveStateless());
