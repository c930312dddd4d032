package perfchecker.app.window.investigate;

import atlantafx.base.theme.Styles;
import java.nio.file.Path;
import java.util.function.IntFunction;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.Region;
import org.kordamp.ikonli.feather.Feather;
import perfchecker.app.window.code.CodeView;
import perfchecker.app.window.ui.Space;
import perfchecker.app.window.ui.Ui;
import perfchecker.app.window.workspace.Workspace;
import perfchecker.core.TextFiles;
import perfchecker.core.diagnosis.Location;

/// A file as it is now, with one line marked.
final class SourceView extends BorderPane {
    private final Workspace workspace;
    private final String whenEmpty;
    private int requests;

    SourceView(Workspace workspace, String whenEmpty) {
        this.workspace = workspace;
        this.whenEmpty = whenEmpty;
        setMinHeight(0);
        say(whenEmpty);
    }

    void clear() {
        say(whenEmpty);
    }

    void show(Location location, String analysedText) {
        show(location, analysedText, _ -> new Region());
    }

    /// `analysedText` is what the line said when it was analysed; empty if that is not known.
    void show(Location location, String analysedText, IntFunction<Node> margin) {
        if (!location.isKnown()) {
            say("This is about the whole scenario, not about one line.");
            return;
        }
        int request = ++requests;
        Path root = workspace.root();
        workspace
                .services
                .background()
                .run(
                        () -> TextFiles.read(root.resolve(location.file())),
                        text -> {
                            if (request == requests) {
                                draw(location, text, analysedText, margin);
                            }
                        },
                        this::say);
    }

    private void say(String message) {
        requests++;
        setTop(null);
        setCenter(Ui.muted(message));
    }

    private void draw(Location location, String text, String analysedText, IntFunction<Node> margin) {
        CodeView code = CodeView.source(text, "Source of " + location.brief());
        code.annotateWith(margin, location.line());
        boolean edited = !analysedText.isEmpty() && !location.lineIn(text).equals(analysedText);
        Label place = Ui.label(location.brief(), "mono");
        place.setId("source-place");
        Path file = workspace.root().resolve(location.file());
        Runnable open = () -> workspace
                .services
                .background()
                .perform(
                        () -> workspace.useCases().profiles().openInEditor(file, Math.max(1, location.line())),
                        () -> {},
                        workspace.problem::set);
        setTop(Ui.styled(
                Ui.row(
                        Space.M,
                        place,
                        Ui.growing(Ui.label(edited ? "Edited since; the line was: " + analysedText : "", "caption")),
                        Ui.button("Open in editor", Feather.EXTERNAL_LINK, open, Styles.SMALL)),
                "strip-of-controls"));
        setCenter(code);
    }
}
