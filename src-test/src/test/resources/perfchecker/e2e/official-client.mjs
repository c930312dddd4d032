// Makes the requests that arrive on stdin through the official MCP client, which checks each answer against the
// protocol and the tool's schema. Arguments: the folder with node_modules, a revision, and the server's command.
import { createRequire } from "node:module";
import { join } from "node:path";
import { createInterface } from "node:readline";

const [modules, revision, command, ...args] = process.argv.slice(2);
const require = createRequire(join(modules, "any.js"));
const { Client } = require("@modelcontextprotocol/client");
const { StdioClientTransport } = require("@modelcontextprotocol/client/stdio");

const mode = revision === "2026-07-28" ? { pin: revision } : "legacy";
const client = new Client({ name: "test", version: "1" }, { versionNegotiation: { mode } });
await client.connect(new StdioClientTransport({ command, args, env: process.env }));
if (client.getNegotiatedProtocolVersion() !== revision) {
  throw new Error(`The server speaks ${client.getNegotiatedProtocolVersion()}.`);
}

const send = (message) => console.log(JSON.stringify(message));
const aborts = new Map();

function request({ id, method, params }) {
  if (method === "tools/list") {
    return client.listTools();
  }
  aborts.set(id, new AbortController());
  const options = {
    signal: aborts.get(id).signal,
    resetTimeoutOnProgress: true,
    onprogress: (progress) => send({ method: "notifications/progress", params: progress }),
  };
  return client.callTool({ name: params.name, arguments: params.arguments }, options);
}

for await (const line of createInterface({ input: process.stdin })) {
  const message = JSON.parse(line);
  const { id, method, params } = message;
  if (method === "notifications/cancelled") {
    aborts.get(params.requestId).abort();
  } else {
    request(message).then(
      (result) => send({ id, result }),
      (error) => aborts.get(id)?.signal.aborted || send({ id, error: { message: error.message } }),
    );
  }
}
await client.close();
