/// Results that other programs measure; start at [ProviderResult]. They are checked here before anything is saved.
@NullMarked
package perfchecker.core.provider;

import org.jspecify.annotations.NullMarked;
