package perfchecker.app.window.state;

import java.io.IOException;
import java.io.Reader;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Properties;
import java.util.stream.Stream;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import perfchecker.core.AtomicFiles;
import perfchecker.core.settings.UserFolders;

/// The theme, size, layout and recent folders. A missing or damaged file gives the defaults, since nothing
/// in it is worth stopping for.
public final class WindowState {
    private static final int MOST_RECENT = 8;

    public final ObjectProperty<ColorTheme> theme = new SimpleObjectProperty<>(ColorTheme.SYSTEM);
    public final DoubleProperty width = new SimpleDoubleProperty(1280);
    public final DoubleProperty height = new SimpleDoubleProperty(840);
    /// The part of the Results screen that the table takes.
    public final DoubleProperty tableShare = new SimpleDoubleProperty(0.45);
    /// Newest first.
    public final ObservableList<Path> recentFolders = FXCollections.observableArrayList();

    private final Path file;
    private final Map<String, DoubleProperty> numbers = Map.of("width", width, "height", height, "table", tableShare);
    private volatile String latestText = "";

    public WindowState(UserFolders folders) {
        file = folders.settings().resolve("window.properties");
        var saved = new Properties();
        try (Reader reader = Files.newBufferedReader(file)) {
            saved.load(reader);
            restore(saved);
        } catch (IOException | IllegalArgumentException _) {
            // What was not restored keeps its default.
        }
    }

    private void restore(Properties saved) {
        for (int index = 0; saved.containsKey("recent." + index); index++) {
            recentFolders.add(Path.of(saved.getProperty("recent." + index)));
        }
        theme.set(ColorTheme.valueOf(saved.getProperty("theme", theme.get().name())));
        numbers.forEach((key, number) -> {
            double value = Double.parseDouble(saved.getProperty(key, "0"));
            if (value > 0) {
                number.set(value);
            }
        });
    }

    /// Whether the list changed.
    public boolean addRecent(Path folder) {
        if (recentFolders.indexOf(folder) == 0) {
            return false;
        }
        recentFolders.setAll(Stream.concat(Stream.of(folder), recentFolders.stream())
                .distinct()
                .limit(MOST_RECENT)
                .toList());
        return true;
    }

    /// Captures the state now, and returns the work of writing it, to run on any thread.
    public Runnable saving() {
        var saved = new Properties();
        saved.setProperty("theme", theme.get().name());
        numbers.forEach((key, number) -> saved.setProperty(key, Double.toString(number.get())));
        for (int index = 0; index < recentFolders.size(); index++) {
            saved.setProperty("recent." + index, recentFolders.get(index).toString());
        }
        var text = new StringWriter();
        try {
            saved.store(text, null);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        latestText = text.toString();
        return this::writeLatest;
    }

    /// Writes may start out of order, so each takes the newest text.
    private synchronized void writeLatest() {
        AtomicFiles.writeString(file, latestText);
    }
}
