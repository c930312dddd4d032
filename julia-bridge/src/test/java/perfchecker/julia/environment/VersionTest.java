package perfchecker.julia.environment;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class VersionTest {
    private static final List<String> PREFIXES = List.of("", "^", "~", "=", "= ", "<", ">= ", "≥", "v");
    private static final String ASK_PKG = """
            import Pkg
            for line in eachline("cases")
                version, compat = String.(split(line, ';'))
                println(try VersionNumber(version) in Pkg.Types.semver_spec(compat) catch; "invalid" end)
            end
            """;

    private final Random random = new Random(11);

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void agreesWithPkgOnRandomBounds(@TempDir Path root) throws IOException {
        List<String> cases = Stream.generate(() -> number(3) + tag() + ";" + compat())
                .limit(3000)
                .toList();
        Files.write(root.resolve("cases"), cases);
        List<String> answers;
        try (var shop = new Workshop(root, null)) {
            var command = List.of(shop.julia.executable().toString(), "--startup-file=no", "-O0", "-e", ASK_PKG);
            answers = shop.run(command, root, Map.of("JULIA_DEPOT_PATH", root + ":"))
                    .lines()
                    .toList();
        }

        assertThat(answers).hasSameSizeAs(cases).contains("true", "false");
        for (int i = 0; i < cases.size(); i++) {
            String[] parts = cases.get(i).split(";", -1);
            if (!answers.get(i).equals("invalid")) {
                assertThat(Version.satisfies(parts[0], parts[1]))
                        .as(cases.get(i))
                        .hasToString(answers.get(i));
            }
        }
    }

    private String compat() {
        return random.nextInt(4) == 0 ? range() + ", " + range() : range();
    }

    private String range() {
        return random.nextInt(6) == 0
                ? bound() + " - " + bound()
                : PREFIXES.get(random.nextInt(PREFIXES.size())) + bound();
    }

    private String bound() {
        return number(1 + random.nextInt(3));
    }

    private String number(int parts) {
        return random.ints(parts, 0, 3).mapToObj(Integer::toString).collect(Collectors.joining("."));
    }

    private String tag() {
        return List.of("", "", "-DEV", "+1").get(random.nextInt(4));
    }
}
