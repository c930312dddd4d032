/// Test items: which files are searched, what they declare, and what running them gave. Start at [Discovery].
/// Julia's parser reads the source, behind [Outline.Parser]; nothing here runs it.
@NullMarked
package perfchecker.core.items;

import org.jspecify.annotations.NullMarked;
