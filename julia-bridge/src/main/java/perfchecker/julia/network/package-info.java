/// Linux network namespaces, made without privileges; start at [NetworkIsolation]. An idle process holds each one
/// open, so that its counters outlast the commands that ran in it.
@NullMarked
package perfchecker.julia.network;

import org.jspecify.annotations.NullMarked;
