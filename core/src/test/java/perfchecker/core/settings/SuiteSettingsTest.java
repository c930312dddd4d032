package perfchecker.core.settings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import perfchecker.core.AtomicFiles;
import perfchecker.core.suite.Candidate;
import perfchecker.core.suite.Profile;

class SuiteSettingsTest {
    @TempDir
    Path root;

    @Test
    void vsCodeSettingsAreReadAsPeopleSaveThemAndOurOwnFileWins() {
        AtomicFiles.writeString(root.resolve(VsCodeSettings.FILE), """
                \uFEFF{\r
                  // Où est la suite ?\r
                  "perfchecker.suite": "${workspaceFolder}/bench/été.jl", /* here */\r
                  "perfchecker.profile": "ci",\r
                  "perfchecker.gitTargets": [{"package": "Demo", "label": "next", "revision": "feature/x",},],\r
                }""");
        AtomicFiles.writeString(
                root.resolve(SuiteSettings.FILE), "\uFEFF# Mine\r\nprofile = \"release\"\r\nengine = \"auto\"\r\n");

        SuiteSettings.saveEngine(root, true);
        SuiteSettings settings = SuiteSettings.of(root);

        assertThat(settings.suite()).isEqualTo(root.resolve("bench/été.jl"));
        assertThat(settings.profile()).isEqualTo(Profile.RELEASE);
        assertThat(settings.builtin()).isTrue();
        assertThat(settings.targets()).extracting(Candidate::revision).containsExactly("feature/x");
        assertThat(root.resolve(SuiteSettings.FILE)).content().contains("# Mine\r\n");
    }

    @Test
    void aFaultNamesItsFile() {
        AtomicFiles.writeString(root.resolve(VsCodeSettings.FILE), "{\n\"perfchecker.suite\" \"x\"}");
        assertThatThrownBy(() -> SuiteSettings.of(root)).hasMessageContaining("settings.json:2");

        AtomicFiles.writeString(root.resolve(SuiteSettings.FILE), "egine = \"builtin\"");
        assertThatThrownBy(() -> SuiteSettings.of(root)).hasMessageContainingAll("workbench.toml", "egine");
    }
}
