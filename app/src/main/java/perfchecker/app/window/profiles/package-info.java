/// The Profiles screen. [ProfilePane] shows one profile, wherever it came from.
@NullMarked
package perfchecker.app.window.profiles;

import org.jspecify.annotations.NullMarked;
