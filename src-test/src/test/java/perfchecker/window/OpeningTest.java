package perfchecker.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.TimeoutException;
import javafx.application.Application;
import javafx.scene.input.KeyCode;
import javafx.stage.Stage;
import org.junit.jupiter.api.Test;
import perfchecker.app.window.state.ColorTheme;
import perfchecker.app.window.state.WindowState;
import perfchecker.core.AtomicFiles;
import perfchecker.core.settings.UserFolders;

class OpeningTest extends WindowFixture {
    @Test
    void aFolderThatIsNoPackageLeavesTheWelcomeScreenWithTheCause() {
        window.start(home.resolve("plain"), null);
        window.awaitText("plain has no Project.toml");

        window.click("Try the demo");

        window.awaitText("1 of 4 cases got slower");
        assertThat(window.stages()).extracting(Stage::getTitle).containsExactly("Demo – PerfChecker Workbench");
    }

    @Test
    void eachFolderHasOneWindow() {
        openTrusted();
        window.start(root, null);
        window.start(home.resolve("Other"), null);
        window.awaitText("Set up Other");

        assertThat(window.stages()).hasSize(2);
        window.robot.interact(window.stages().getFirst()::close);
        assertThat(window.lastWindowClosed()).isFalse();
        window.robot.interact(window.stages().getFirst()::close);
        assertThat(window.lastWindowClosed()).isTrue();
    }

    @Test
    void theThemeAndRecentFoldersOutliveTheProgram() throws TimeoutException {
        openTrusted();
        window.shortcut(KeyCode.K);
        window.robot.write("dark").push(KeyCode.ENTER);
        window.close();

        window = new WindowDriver(workbench.useCases(), UserFolders.under(home));
        window.start(null, null);

        window.awaitText("Words");
        assertThat(Application.getUserAgentStylesheet()).contains("dark");
    }

    @Test
    void aDamagedStateFileGivesTheDefaults() {
        var folders = UserFolders.under(home.resolve("damaged"));
        AtomicFiles.writeString(folders.settings().resolve("window.properties"), "theme=\\u12\nwidth=wide");

        assertThat(new WindowState(folders).theme.get()).isEqualTo(ColorTheme.SYSTEM);
    }

    @Test
    void theWizardTakesAPathWhenThereIsNoJulia() {
        workbench.juliaOnPath = false;
        window.start(root, null);
        window.awaitText("No Julia was found");
        assertThat(window.robot.lookup("#next").query().isDisabled()).isTrue();

        window.fill("#julia", " \"" + InMemoryWorkbench.JULIA + "\" ");
        window.click("Check");
        window.click("Continue");

        window.awaitText("Your first scenario");
        assertThat(workbench.load().julia()).isEqualTo(InMemoryWorkbench.JULIA);
    }

    @Test
    void theWizardShowsEachFileFirstAndAsksBeforeADownload() {
        window.start(root, null);
        window.click("Continue");
        window.fill("#call", "Words.tokenize(text)");
        window.click("Continue");
        window.click("Create an environment");
        window.click("Chairmarks");
        window.click("Continue");

        window.awaitText("operation = () -> Words.tokenize(text)");
        assertThat(window.shownText()).contains("tokenize.jl", "deps = [BENCHMARK, CHAIRMARK]", "perf is changed");
        assertThat(workbench.written).isEmpty();

        window.click("Write 2 files");
        window.click("Trust and run");
        window.awaitText("Download BenchmarkTools from the registry.");
        window.robot.push(KeyCode.ESCAPE);

        window.await("the answer", () -> !workbench.downloadAnswers.isEmpty());
        assertThat(workbench.downloadAnswers).containsExactly(false);
        assertThat(workbench.written).hasSize(2);
    }

    @Test
    void anExistingEnvironmentMustBeAJuliaProject() {
        AtomicFiles.writeString(home.resolve("my env/Project.toml"), "");
        window.start(root, null);
        window.click("Continue");
        window.awaitText("Your first scenario");
        window.click("Continue");
        window.click("Use an existing one");
        window.fill("#project", "missing");
        window.click("Continue");
        window.awaitText("holds no Project.toml");

        window.fill("#project", "../my env");
        window.click("Continue");
        window.click("Finish");

        window.awaitText("Last verdict");
        assertThat(workbench.load().forFolder(root).options().project()).isEqualTo(home.resolve("my env"));
    }

    @Test
    void codeRunsOnlyAfterAYesAndIsAskedForOnce() {
        window.start(root, null);
        window.click("Skip the set-up");
        window.shortcut(KeyCode.R);
        window.click("Not now");
        assertThat(workbench.comparisons).isEmpty();

        window.shortcut(KeyCode.R);
        window.click("Trust and run");
        window.awaitText("Finished: Comparing");
        window.shortcut(KeyCode.R);

        window.await("a second comparison", () -> workbench.comparisons.size() == 2);
        assertThat(workbench.load().forFolder(root).trusted()).isTrue();
    }
}
