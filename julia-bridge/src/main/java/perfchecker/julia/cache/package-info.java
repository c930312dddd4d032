/// The cache folder: [Exports] writes revisions into it, a [Lease] protects what is in use, also from other
/// processes, and [CacheTrimmer] removes the rest.
@NullMarked
package perfchecker.julia.cache;

import org.jspecify.annotations.NullMarked;
