/// Report folders on disk; start at [JudgementStore]. `judgement.json` is written last and marks a whole one.
@NullMarked
package perfchecker.core.store;

import org.jspecify.annotations.NullMarked;
