/// The workbench as an MCP server; start at [WorkbenchServer]. Each tool calls the use case that its command calls.
@NullMarked
package perfchecker.mcp.server;

import org.jspecify.annotations.NullMarked;
