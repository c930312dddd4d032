/// Documentation blocks, and the queries that pick their records from a bundle; start at [DocumentBlock].
@NullMarked
package perfchecker.core.query;

import org.jspecify.annotations.NullMarked;
