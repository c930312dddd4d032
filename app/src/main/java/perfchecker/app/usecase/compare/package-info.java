/// The use cases that compare revisions. Each opens an [Arena] and asks its pairs a different question.
@NullMarked
package perfchecker.app.usecase.compare;

import org.jspecify.annotations.NullMarked;
