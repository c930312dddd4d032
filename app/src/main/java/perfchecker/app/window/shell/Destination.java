package perfchecker.app.window.shell;

import java.util.List;
import org.kordamp.ikonli.feather.Feather;
import perfchecker.app.window.workspace.Place;

/// An entry of the sidebar.
record Destination(Place place, String title, Feather icon) {
    static final List<Destination> ALL = List.of(
            new Destination(Place.OVERVIEW, "Overview", Feather.HOME),
            new Destination(Place.RESULTS, "Results", Feather.BAR_CHART_2),
            new Destination(Place.INVESTIGATE, "Investigate", Feather.CROSSHAIR),
            new Destination(Place.PROFILES, "Profiles", Feather.ALIGN_LEFT),
            new Destination(Place.SUITE, "Suite", Feather.LAYERS),
            new Destination(Place.RUNS, "Runs", Feather.TRENDING_UP),
            new Destination(Place.TESTS, "Tests", Feather.CHECK_SQUARE),
            new Destination(Place.ADVISOR, "Advisor", Feather.MESSAGE_SQUARE),
            new Destination(Place.NOTEBOOKS, "Notebooks", Feather.BOOK_OPEN),
            new Destination(Place.TERMINAL, "Terminal", Feather.TERMINAL),
            new Destination(Place.SETTINGS, "Settings", Feather.SETTINGS));
}
