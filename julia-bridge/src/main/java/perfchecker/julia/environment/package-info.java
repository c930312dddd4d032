/// Builds the Julia project in which one revision runs; start at [Environments].
/// The Manifest is composed here from what the user already has. Pkg runs only when that is not enough.
@NullMarked
package perfchecker.julia.environment;

import org.jspecify.annotations.NullMarked;
