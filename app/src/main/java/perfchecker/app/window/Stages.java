package perfchecker.app.window;

import atlantafx.base.theme.PrimerDark;
import atlantafx.base.theme.PrimerLight;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import javafx.application.Application;
import javafx.application.ColorScheme;
import javafx.application.Platform;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.css.PseudoClass;
import javafx.geometry.Rectangle2D;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.image.Image;
import javafx.scene.input.TransferMode;
import javafx.scene.layout.Region;
import javafx.scene.text.Font;
import javafx.stage.Screen;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;
import javafx.util.Subscription;
import perfchecker.app.window.state.WindowState;
import perfchecker.charts.ChartStyle;

/// Makes windows that share the fonts, the theme and the remembered size, and that accept a dropped folder.
final class Stages {
    private static final double LEAST_WIDTH = 1024;
    private static final double LEAST_HEIGHT = 700;
    private static final PseudoClass DARK = PseudoClass.getPseudoClass("dark");
    private static final List<String> FONTS =
            List.of("inter/Inter-Regular.otf", "inter/Inter-Bold.otf", "jetbrains_mono/JetBrainsMono-Regular.ttf");

    private final WindowState state;
    private final BooleanProperty dark = new SimpleBooleanProperty();

    Stages(WindowState state) {
        this.state = state;
        FONTS.forEach(font -> Font.loadFont(resource("/com/formdev/flatlaf/fonts/" + font), 0));
        dark.bind(Bindings.createBooleanBinding(
                () -> state.theme.get().isDark(Platform.getPreferences().getColorScheme() == ColorScheme.DARK),
                state.theme,
                Platform.getPreferences().colorSchemeProperty()));
        dark.subscribe(isDark -> Application.setUserAgentStylesheet(
                (isDark ? new PrimerDark() : new PrimerLight()).getUserAgentStylesheet()));
    }

    Stage create(String title, Parent root, Consumer<Path> onDrop) {
        Rectangle2D screen = Screen.getPrimary().getVisualBounds();
        var scene = new Scene(
                root,
                Math.max(LEAST_WIDTH, Math.min(state.width.get(), screen.getWidth())),
                Math.max(LEAST_HEIGHT, Math.min(state.height.get(), screen.getHeight())));
        scene.getStylesheets().addAll(ChartStyle.stylesheet(), resource("workbench.css"), resource("screens.css"));
        acceptDrops(scene, onDrop);
        var stage = new Stage();
        stage.setScene(scene);
        stage.setTitle(title);
        stage.getIcons().add(new Image(resource("icon.png"), true));
        stage.setMinWidth(LEAST_WIDTH);
        stage.setMinHeight(LEAST_HEIGHT);
        Subscription theming = dark.subscribe(isDark -> root.pseudoClassStateChanged(DARK, isDark));
        stage.setOnHiding(_ -> {
            theming.unsubscribe();
            state.width.set(scene.getWidth());
            state.height.set(scene.getHeight());
        });
        // A cancelled job reports after its window has gone, when JavaFX can no longer style what it would draw.
        stage.addEventHandler(WindowEvent.WINDOW_HIDDEN, _ -> scene.setRoot(new Region()));
        return stage;
    }

    private static void acceptDrops(Scene scene, Consumer<Path> onDrop) {
        scene.setOnDragOver(event -> {
            if (event.getDragboard().hasFiles()) {
                event.acceptTransferModes(TransferMode.COPY, TransferMode.LINK);
            }
        });
        scene.setOnDragDropped(event -> {
            event.getDragboard().getFiles().forEach(file -> onDrop.accept(file.toPath()));
            event.setDropCompleted(true);
        });
    }

    private static String resource(String name) {
        return Objects.requireNonNull(Stages.class.getResource(name), name).toExternalForm();
    }
}
