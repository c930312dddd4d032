/// What crossed a network: the kernel's counters, and the samples made of them. On loopback, each packet counts as
/// both sent and received.
@NullMarked
package perfchecker.core.network;

import org.jspecify.annotations.NullMarked;
