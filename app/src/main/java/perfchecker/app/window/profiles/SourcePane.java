package perfchecker.app.window.profiles;

import atlantafx.base.theme.Styles;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import javafx.scene.control.Label;
import javafx.scene.layout.BorderPane;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import perfchecker.app.window.code.CodeView;
import perfchecker.app.window.ui.Background;
import perfchecker.app.window.ui.Space;
import perfchecker.app.window.ui.Ui;
import perfchecker.core.profile.CallProfile;
import perfchecker.core.profile.Frame;
import perfchecker.core.profile.FrameCost;
import perfchecker.core.profile.ProfileDifference;

/// The profiled revision's text of a file, with the cost of each line.
final class SourcePane extends BorderPane {
    private final CallProfile profile;
    private final @Nullable ProfileDifference difference;
    private final Background background;
    private final Consumer<Frame> openInEditor;
    private @Nullable Frame wanted;

    SourcePane(
            CallProfile profile,
            @Nullable ProfileDifference difference,
            Background background,
            Consumer<Frame> openInEditor) {
        this.profile = profile;
        this.difference = difference;
        this.background = background;
        this.openInEditor = openInEditor;
        setMinHeight(0);
        setCenter(Ui.muted("Select a frame or a line to see its source."));
    }

    /// A frame without a line stands for the costliest line of its function.
    void show(Frame frame) {
        wanted = frame;
        String text = profile.sources().get(frame.file());
        if (text == null) {
            setTop(null);
            setCenter(Ui.muted(
                    frame.file().isEmpty()
                            ? "There is no source for " + frame.function() + "."
                            : frame.place() + " is outside the package, so the profile does not hold its text."));
            return;
        }
        background.run(
                () -> FrameCost.byLine(profile.stacks(), frame.file()),
                costs -> {
                    if (frame.equals(wanted)) {
                        draw(profile.hottestLineOf(frame, costs), text, costs);
                    }
                },
                _ -> {});
    }

    private void draw(Frame frame, String text, Map<Integer, Double> costs) {
        IntPredicate touched = line -> difference != null && difference.isTouched(frame.file(), line);
        IntFunction<String> margin = line -> "%10s %s"
                .formatted(
                        costs.containsKey(line) ? profile.quantity().format(costs.get(line)) : "",
                        touched.test(line) ? "+" : " ");
        CodeView code = CodeView.source(text, "Source of " + frame.file());
        code.annotate(margin, frame.line());
        Label place = Ui.label(frame.place(), "mono");
        place.setId("source-place");
        Label key = Ui.label("As it was profiled" + (difference == null ? "" : " · + marks an edited line"), "caption");
        setTop(Ui.styled(
                Ui.row(
                        Space.M,
                        place,
                        Ui.growing(key),
                        Ui.button(
                                "Open in editor",
                                Feather.EXTERNAL_LINK,
                                () -> openInEditor.accept(frame),
                                Styles.SMALL)),
                "strip-of-controls"));
        setCenter(code);
    }
}
