package perfchecker.core.proposal;

import java.util.Collection;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/// Shows an agent's text so that it can neither steer a terminal nor hide from a reviewer.
public final class Visible {
    private static final int MOST_NAMED = 20;
    private static final int CONTROL_PICTURES = 0x2400;
    private static final Pattern HIDDEN = Pattern.compile("[\\p{Cc}\\u2028-\\u202E\\u2066-\\u2069\\uFEFF&&[^\\n\\t]]");

    private Visible() {}

    public static String text(String text) {
        return HIDDEN.matcher(text).replaceAll(match -> picture(match.group().charAt(0)));
    }

    public static String line(String text) {
        return text(text).replace("\n", picture('\n'));
    }

    /// The first names of a list, and how many more it has.
    public static String names(Collection<String> paths) {
        String named = paths.stream().limit(MOST_NAMED).map(Visible::line).collect(Collectors.joining(", "));
        return paths.size() > MOST_NAMED ? named + " and " + (paths.size() - MOST_NAMED) + " more" : named;
    }

    private static String picture(char hidden) {
        return hidden < ' ' ? Character.toString(CONTROL_PICTURES + hidden) : "<U+%04X>".formatted((int) hidden);
    }
}
