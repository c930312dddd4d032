/// Read-only views of Julia, TOML and diffs. RichTextFX loads with the first [CodeView].
@NullMarked
package perfchecker.app.window.code;

import org.jspecify.annotations.NullMarked;
