package perfchecker.app.window.code;

import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.function.IntFunction;
import javafx.beans.property.StringProperty;
import javafx.scene.Node;
import javafx.scene.TraversalDirection;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.ScrollEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import org.fxmisc.flowless.VirtualizedScrollPane;
import org.fxmisc.richtext.Caret;
import org.fxmisc.richtext.CodeArea;
import org.fxmisc.richtext.LineNumberFactory;
import org.fxmisc.richtext.model.StyleSpansBuilder;
import org.fxmisc.richtext.model.TwoDimensional;
import perfchecker.app.window.ui.Ui;
import perfchecker.app.window.ui.Wording;

/// Text to read and copy. Unless it is an editor it has no caret, which would blink while Julia is being timed.
public final class CodeView extends StackPane {
    private static final int MOST_LINES = 5_000;
    private static final double LINE_HEIGHT = 17.5;

    private final CodeArea area = new CodeArea();

    private CodeView(String text, String description) {
        area.replaceText(shortened(text));
        area.setEditable(false);
        area.setShowCaret(Caret.CaretVisibility.OFF);
        area.setAccessibleText(description);
        area.moveTo(0);
        area.showParagraphAtTop(0);
        getStyleClass().add("code-view");
        getChildren().add(new VirtualizedScrollPane<>(area));
    }

    public static CodeView plain(String text, String description) {
        return new CodeView(text, description);
    }

    public static CodeView source(String text, String description) {
        var view = new CodeView(text, description);
        view.area.setParagraphGraphicFactory(LineNumberFactory.get(view.area, digits -> "%" + digits + "s"));
        view.highlight();
        return view;
    }

    /// Julia source that the user edits, starting from the property's text. Tab still moves the focus on.
    public static CodeView editor(StringProperty text, String description) {
        CodeView view = source("", description);
        CodeArea area = view.area;
        area.setId("editor");
        area.replaceText(text.get());
        area.getUndoManager().forgetHistory();
        area.moveTo(0);
        area.setEditable(true);
        area.setShowCaret(Caret.CaretVisibility.AUTO);
        area.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.TAB) {
                area.requestFocusTraversal(event.isShiftDown() ? TraversalDirection.PREVIOUS : TraversalDirection.NEXT);
                event.consume();
            }
        });
        area.textProperty().subscribe(typed -> {
            text.set(typed);
            view.highlight();
        });
        return view;
    }

    private void highlight() {
        var spans = new StyleSpansBuilder<Collection<String>>();
        int end = 0;
        for (Highlighter.Token token : Highlighter.tokens(area.getText())) {
            spans.add(List.of(), token.start() - end);
            spans.add(List.of(token.kind()), token.end() - token.start());
            end = token.end();
        }
        area.setStyleSpans(0, spans.add(List.of(), area.getLength() - end).create());
    }

    public static CodeView diff(String text, String description) {
        var view = new CodeView(text, description);
        for (int line = 0; line < view.area.getParagraphs().size(); line++) {
            view.area.setParagraphStyle(line, List.of(Highlighter.diffLineKind(view.area.getText(line))));
        }
        return view;
    }

    /// Makes the view as tall as its text, up to a number of lines.
    public CodeView fitted(int mostLines) {
        setPrefHeight((Math.min(area.getParagraphs().size(), mostLines) + 1) * LINE_HEIGHT);
        setMinHeight(USE_PREF_SIZE);
        if (area.getParagraphs().size() <= mostLines) {
            addEventFilter(ScrollEvent.SCROLL, this::scrollPageInstead);
        }
        return this;
    }

    /// RichTextFX takes the wheel even where it has nothing to scroll.
    private void scrollPageInstead(ScrollEvent event) {
        if (Math.abs(event.getDeltaY()) > Math.abs(event.getDeltaX())) {
            getParent().fireEvent(event.copyFor(getParent(), getParent()));
            event.consume();
        }
    }

    /// Puts a note before each line's number, and marks one line and scrolls to it. Lines count from 1.
    public void annotate(IntFunction<String> margin, int marked) {
        annotateWith(line -> Ui.label(margin.apply(line), "margin-note"), marked);
    }

    /// The same with any node as the note.
    public void annotateWith(IntFunction<Node> margin, int marked) {
        IntFunction<? extends Node> numbers = area.getParagraphGraphicFactory();
        area.setParagraphGraphicFactory(index -> new HBox(margin.apply(index + 1), numbers.apply(index)));
        if (marked >= 1 && marked <= area.getParagraphs().size()) {
            area.setParagraphStyle(marked - 1, List.of("marked-line"));
            area.showParagraphAtTop(Math.max(0, marked - 4));
        }
    }

    /// Scrolls to the first place that holds `text`, if any does.
    public void reveal(String text) {
        int offset = area.getText().indexOf(text);
        if (offset >= 0) {
            area.showParagraphAtTop(
                    area.offsetToPosition(offset, TwoDimensional.Bias.Forward).getMajor());
        }
    }

    /// Scrolls to the first line that differs from `before`.
    void revealChange(String before) {
        int line = Arrays.mismatch(
                shortened(before).lines().toArray(), area.getText().lines().toArray());
        area.showParagraphAtTop(Math.clamp(line, 0, area.getParagraphs().size() - 1));
    }

    private static String shortened(String text) {
        List<String> lines = text.replaceFirst("^\uFEFF", "").lines().toList();
        if (lines.size() <= MOST_LINES) {
            return String.join("\n", lines);
        }
        String rest = Wording.count(lines.size() - MOST_LINES, "more line");
        return String.join("\n", lines.subList(0, MOST_LINES)) + "\n… " + rest + " not shown";
    }
}
