package perfchecker.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import perfchecker.core.TextFiles;
import picocli.CommandLine;

/// Holds `docs/compatibility.md` against the program.
class CompatibilityPageTest {
    private static final Path CHECKOUT = Path.of(System.getProperty("perfchecker.checkout"));
    private static final Pattern CODE = Pattern.compile("`([^`]+)`");

    @TempDir
    Path folder;

    /// A row of a table whose first cell is code.
    private record Entry(List<String> names, String secondCell) {}

    private static List<Entry> entriesUnder(String heading) {
        return TextFiles.read(CHECKOUT.resolve("docs/compatibility.md"))
                .lines()
                .dropWhile(line -> !line.equals("## " + heading))
                .skip(1)
                .takeWhile(line -> !line.startsWith("## "))
                .filter(line -> line.startsWith("| `"))
                .map(line -> line.split("\\|", -1))
                .map(cells -> new Entry(codeIn(cells[1]), cells[2].strip()))
                .toList();
    }

    private static List<String> codeIn(String cell) {
        return CODE.matcher(cell).results().map(code -> code.group(1)).toList();
    }

    @Test
    void itListsEveryCommandOnceAndOnlyOptionsThatExist() {
        var workbench = new InMemoryWorkbench(folder);
        workbench.run("version");
        Map<String, CommandLine> commands =
                new Cli(workbench.context).commandLine(new String[0]).getSubcommands();
        List<Entry> entries = entriesUnder("Commands");

        assertThat(entries.stream().flatMap(entry -> entry.names.stream()))
                .containsExactlyInAnyOrderElementsOf(commands.keySet());
        assertThat(entries)
                .allSatisfy(entry -> assertThat(codeIn(entry.secondCell))
                        .isSubsetOf(commands.get(entry.names.getFirst())
                                .getCommandSpec()
                                .optionsMap()
                                .keySet()));
    }

    @Test
    void aSettingIsIgnoredExactlyIfNoReaderNamesIt() throws IOException {
        var readers = new StringBuilder();
        for (String module : List.of("core", "app")) {
            try (Stream<Path> files = Files.walk(CHECKOUT.resolve(module + "/src/main/java"))) {
                files.filter(Files::isRegularFile)
                        .map(TextFiles::read)
                        .filter(source -> source.contains("VsCodeSettings"))
                        .forEach(readers::append);
            }
        }

        assertThat(entriesUnder("Settings")).isNotEmpty().allSatisfy(entry -> {
            for (String key : entry.names) {
                assertThat(readers.indexOf(key + '"') < 0)
                        .as("%s is ignored", key)
                        .isEqualTo(entry.secondCell.equals("Ignored"));
            }
        });
    }
}
