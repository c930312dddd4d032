/// Advisor providers, and the workbench as an MCP server.
@NullMarked
package perfchecker.mcp;

import org.jspecify.annotations.NullMarked;
