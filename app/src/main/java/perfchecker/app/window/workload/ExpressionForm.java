package perfchecker.app.window.workload;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import perfchecker.core.cases.Expression;

/// A call that the user is typing, and the name that it would have as a scenario.
public final class ExpressionForm {
    private static final Pattern CALLED = Pattern.compile("(\\w+)!?\\.?\\(");

    public final StringProperty setup = new SimpleStringProperty("");
    public final StringProperty code = new SimpleStringProperty("");
    /// Follows the called function until the user types another.
    public final StringProperty name = new SimpleStringProperty(suggestedName(""));
    public final BooleanBinding blank =
            Bindings.createBooleanBinding(() -> code.get().isBlank(), code);

    public ExpressionForm() {
        code.subscribe((before, now) -> {
            if (name.get().equals(suggestedName(before))) {
                name.set(suggestedName(now));
            }
        });
    }

    public Expression expression() {
        return new Expression(setup.get().strip(), code.get().strip());
    }

    private static String suggestedName(String code) {
        Matcher called = CALLED.matcher(code);
        return called.find() ? called.group(1) : "scenario";
    }
}
