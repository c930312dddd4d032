package perfchecker.app.window.suite;

import java.util.List;
import java.util.Map;

/// The colours that the editor offers for labels. Each has a name, so that colour is never the only signal.
final class LabelColours {
    static final List<Map.Entry<String, String>> ALL = List.of(
            Map.entry("red", "#e5534b"),
            Map.entry("amber", "#d29922"),
            Map.entry("green", "#3fb950"),
            Map.entry("blue", "#2f81f7"),
            Map.entry("purple", "#a371f7"));

    private LabelColours() {}

    static String nameOf(String colour) {
        return ALL.stream()
                .filter(entry -> entry.getValue().equalsIgnoreCase(colour))
                .map(Map.Entry::getKey)
                .findFirst()
                .orElse(colour);
    }
}
