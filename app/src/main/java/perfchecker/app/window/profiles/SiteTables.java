package perfchecker.app.window.profiles;

import java.util.List;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.layout.BorderPane;
import perfchecker.app.window.ui.Ui;
import perfchecker.charts.SitePie;
import perfchecker.core.profile.CallProfile;
import perfchecker.core.profile.Frame;
import perfchecker.core.profile.ProfileDifference;
import perfchecker.core.profile.Site;
import perfchecker.core.report.Units;

/// The tables of lines and types. Each starts on its first row.
final class SiteTables {
    private static final double PIE_WIDTH = 400;

    private SiteTables() {}

    static Node ofGrowths(List<ProfileDifference.Growth> growths, CallProfile profile, Consumer<Frame> onSelect) {
        CostTable<ProfileDifference.Growth> table = new CostTable<>(
                        "Lines that grew", growths, growth -> growth.site().frame(), onSelect)
                .place("Line", growth -> growth.site().title())
                .number(
                        "Grew by",
                        ProfileDifference.Growth::amount,
                        value -> "+" + profile.quantity().format(value))
                .number("Was", ProfileDifference.Growth::before, profile.quantity()::format)
                .text("Edited", 70, growth -> growth.touched() ? "yes" : "")
                .text("Code", 260, growth -> profile.codeAt(growth.site().frame()));
        table.setPlaceholder(Ui.muted(ProfileDifference.NOTHING_GREW));
        table.getSelectionModel().selectFirst();
        return table;
    }

    static Node ofSites(List<Site> sites, CallProfile profile, Consumer<Frame> onSelect) {
        double total = profile.stacks().total();
        CostTable<Site> table = new CostTable<>("Costs", sites, Site::frame, onSelect)
                .place("Where", Site::title)
                .number("Cost", Site::value, value -> profile.describe(value, total));
        table.getSelectionModel().selectFirst();
        if (!profile.isOfAllocations()) {
            return table.text("Function", 140, site -> site.frame().function())
                    .text("Code", 260, site -> profile.codeAt(site.frame()));
        }
        var pie = new SitePie(sites);
        pie.setPrefWidth(PIE_WIDTH);
        var pane = new BorderPane(profile.exact() ? table.number("Allocations", Site::count, Units::count) : table);
        pane.setRight(pie);
        return pane;
    }
}
