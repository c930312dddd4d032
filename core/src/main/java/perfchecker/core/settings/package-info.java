/// The user's own settings. They live outside every repository, so a repository cannot choose an executable.
@NullMarked
package perfchecker.core.settings;

import org.jspecify.annotations.NullMarked;
