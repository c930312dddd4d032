package perfchecker.app.window.profiles;

import atlantafx.base.theme.Styles;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.SplitPane;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import perfchecker.app.window.ui.Background;
import perfchecker.app.window.ui.Banner;
import perfchecker.app.window.ui.Tone;
import perfchecker.app.window.ui.Ui;
import perfchecker.core.profile.CallProfile;
import perfchecker.core.profile.FlameColours;
import perfchecker.core.profile.Frame;
import perfchecker.core.profile.ProfileDifference;
import perfchecker.core.profile.Site;

/// One profile, with its difference from another if there is one, above the source of what is selected.
public final class ProfilePane extends BorderPane {
    private static final double VIEW_SHARE = 0.55;

    private final Background background;
    private final TabPane tabs = new TabPane();

    public ProfilePane(
            CallProfile profile,
            @Nullable ProfileDifference difference,
            Background background,
            Consumer<Frame> openInEditor) {
        this.background = background;
        getStyleClass().add("profile-pane");
        if (profile.isEmpty()) {
            setCenter(Ui.emptyState(Feather.ALIGN_LEFT, "The profile is empty", profile.note()));
            return;
        }
        var source = new SourcePane(profile, difference, background, openInEditor);
        if (difference != null) {
            add("What grew", difference::growths, growths -> SiteTables.ofGrowths(growths, profile, source::show));
            add(
                    "Difference",
                    difference::overlay,
                    overlay -> new FlamePane(profile, overlay, FlameColours.CHANGE, background, source::show));
        }
        add(
                "Flame graph",
                profile::stacks,
                stacks -> new FlamePane(profile, stacks, FlameColours.PACKAGE, background, source::show));
        add("Lines", () -> Site.byLine(profile), sites -> SiteTables.ofSites(sites, profile, source::show));
        if (profile.stacks().frames().stream().anyMatch(frame -> frame.origin() == Frame.Origin.TYPE)) {
            add("Types", () -> Site.byType(profile), types -> SiteTables.ofSites(types, profile, source::show));
        }
        add(
                "Functions",
                () -> new FunctionTables.Costs(profile),
                costs -> new FunctionTables(costs, background, source::show));
        tabs.setTabClosingPolicy(TabPane.TabClosingPolicy.UNAVAILABLE);
        tabs.getStyleClass().add(Styles.DENSE);
        tabs.setMinHeight(0);
        var split = new SplitPane(tabs, source);
        split.setOrientation(Orientation.VERTICAL);
        split.setDividerPositions(VIEW_SHARE);
        setCenter(profile.sources().isEmpty() ? tabs : split);
    }

    /// A tab is computed, off the FX thread, when it first comes to the front.
    private <T> void add(String title, Supplier<T> compute, Function<T, Node> draw) {
        var tab = new Tab(title);
        Ui.fillWhenShown(tab, () -> {
            background.run(
                    compute,
                    result -> tab.setContent(draw.apply(result)),
                    problem -> tab.setContent(new Banner(Tone.BAD, problem)));
            return new Region();
        });
        tabs.getTabs().add(tab);
    }
}
