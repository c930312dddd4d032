/// The ways to reach a model or an agent; start at [Providers]. None retries, follows a redirect or falls back.
@NullMarked
package perfchecker.mcp.provider;

import org.jspecify.annotations.NullMarked;
