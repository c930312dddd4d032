package perfchecker.core.profile;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import perfchecker.core.AtomicFiles;
import perfchecker.core.Recorded;

class ProfileFilesTest {
    @TempDir
    Path folder;

    private List<CallProfile> read(String name, String text) {
        AtomicFiles.writeString(folder.resolve(name), text);
        return ProfileFiles.read(folder.resolve(name));
    }

    private static Map<List<String>, Double> weights(CallProfile profile) {
        Stacks stacks = profile.stacks();
        return IntStream.range(0, stacks.size())
                .boxed()
                .collect(Collectors.toMap(
                        stack -> stacks.path(stack).stream().map(Frame::label).toList(), stacks::value));
    }

    @ParameterizedTest
    @ValueSource(strings = {"a.folded", "a.json"})
    void anExportReadsBackTheSame(String name) {
        CallProfile profile =
                CallProfile.imported("Random", CallProfile.SAMPLES, FlamesTest.randomStacks(new Random(3), 500));

        ProfileFiles.write(profile, folder.resolve(name));

        assertThat(weights(ProfileFiles.read(folder.resolve(name)).getFirst())).isEqualTo(weights(profile));
    }

    @Test
    void theHistoryKeepsSourceTextAndAnExportDoesNot() {
        var profile = new CallProfile(
                "",
                CallProfile.SAMPLES,
                FlamesTest.randomStacks(new Random(1), 3),
                false,
                "",
                Map.of("src/é.jl", "private"));

        ProfileFiles.write(profile, folder.resolve("export.json"));

        assertThat(folder.resolve("export.json")).content().doesNotContain("private");
        assertThat(ProfileFiles.read(ProfileFiles.save(folder, profile, null, "case"))
                        .getFirst()
                        .sources())
                .isEqualTo(profile.sources());
    }

    @Test
    void foldedStacksAndEventsAreReadAsOtherToolsWriteThem() {
        Map<List<String>, Double> expected = Map.of(List.of("main"), 3.0, List.of("main", "déjà vu"), 2.0);

        assertThat(weights(read("a.txt", "\uFEFFmain 1\r\n\r\nmain;déjà vu\t2.0\r\nmain  2")
                        .getFirst()))
                .isEqualTo(expected);
        assertThat(weights(read("a.json", """
                {"profiles": [{"type": "evented", "unit": "none", "events": [
                  {"type": "O", "frame": 0, "at": 1}, {"type": "O", "frame": 1, "at": 2},
                  {"type": "C", "frame": 1, "at": 4}, {"type": "C", "frame": 0, "at": 6}]}],
                 "shared": {"frames": [{"name": "main"}, {"name": "déjà vu"}]}}""").getFirst())).isEqualTo(expected);
    }

    @Test
    void whatIsWrongOrEmptySaysWhereAndWhy() {
        String sampled =
                "{\"shared\":{\"frames\":[{\"name\":\"f\"}]},\"profiles\":[{\"type\":\"sampled\",\"samples\":%s,\"weights\":[1]}]}";

        assertThatThrownBy(() -> read("a.folded", "f 1\nf;g\n")).hasMessageContaining("a.folded:2");
        assertThatThrownBy(() -> read("a.json", sampled.formatted("[[7]]"))).hasMessageContaining("frame 7");
        assertThatThrownBy(() -> read("a.json", sampled.formatted("[[\"f\"]]"))).hasMessageContaining("sample 1");
        assertThatThrownBy(() -> read("a.json", sampled.formatted("[[0],[0]]")))
                .hasMessageContaining("2 samples and 1 weights");
        assertThatThrownBy(() -> read("a.json", "{\"profiles\":[\n")).hasMessageContaining("a.json");
        assertThat(read("a.folded", "").getFirst().note()).contains("no stack");
    }

    @Test
    void theRecordedAllocationsGiveThePublishedPie() {
        CallProfile profile = ProfileFiles.read(Recorded.file("bundles/bibliography-allocations"))
                .getFirst();

        assertThat(Site.slices(Site.byLine(profile)))
                .extracting(site -> site.title() + " "
                        + Math.round(1e4 * site.value() / profile.stacks().total()))
                .containsExactly(
                        "Bibliography/src/bibtex.jl:143 4192",
                        "Bibliography/src/bibtex.jl:162 2745",
                        "Bibliography/src/bibtex.jl:142 1476",
                        "Bibliography/src/bibtex.jl:78 734",
                        "5 others 852");
    }
}
