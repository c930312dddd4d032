/// The use cases of [perfchecker.core.usecase], put together from the modules. Nothing here may load JavaFX.
@NullMarked
package perfchecker.app.usecase;

import org.jspecify.annotations.NullMarked;
