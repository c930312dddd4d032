package perfchecker.core.json;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import perfchecker.core.UserError;
import tools.jackson.databind.JsonNode;

class CanonicalJsonTest {
    private static JsonNode parse(String text) {
        return Json.parse(text.getBytes(UTF_8), "test.json");
    }

    @Test
    void floatsAreSpelledAsRealJuliaPrintsThem(@TempDir Path folder) throws IOException, InterruptedException {
        var random = new Random(7);
        DoubleStream anyBits =
                random.longs(10_000).mapToDouble(Double::longBitsToDouble).filter(Double::isFinite);
        DoubleStream ordinary = IntStream.range(0, 10_000)
                .mapToDouble(_ -> Double.parseDouble(random.nextInt(-99_999, 99_999) + "e" + random.nextInt(-14, 8)));
        DoubleStream edges = DoubleStream.concat(
                        IntStream.rangeClosed(-323, 308).mapToDouble(power -> Double.parseDouble("1e" + power)),
                        IntStream.rangeClosed(-1074, 1023).mapToDouble(power -> Math.scalb(1.0, power)))
                .flatMap(edge -> DoubleStream.of(Math.nextDown(edge), edge, Math.nextUp(edge), -edge));
        List<Double> values = DoubleStream.concat(anyBits, DoubleStream.concat(ordinary, edges))
                .boxed()
                .toList();
        Path input = Files.write(
                folder.resolve("bits"),
                values.stream()
                        .map(value -> Long.toString(Double.doubleToRawLongBits(value)))
                        .toList());

        String script = "foreach(line -> println(reinterpret(Float64, parse(Int64, line))), eachline(stdin))";
        Path output = folder.resolve("printed");
        Process julia = new ProcessBuilder("julia", "--startup-file=no", "-e", script)
                .redirectInput(input.toFile())
                .redirectOutput(output.toFile())
                .start();

        assertThat(julia.waitFor()).isZero();
        assertThat(values.stream().map(JuliaFloat::format).toList()).isEqualTo(Files.readAllLines(output));
    }

    @Test
    void theDigestMatchesOneThatPerfCheckerJlComputes() {
        assertThat(CanonicalJson.digest(Json.strings(List.of("test/a.jl", "sum"))))
                .isEqualTo("34ca1df21733decd384a27eba19d0bb8abac4b635efa942ddc0ba95103409d48");
    }

    @Test
    void keysAreSortedByCodePointAndNumbersKeepTheirKind() {
        JsonNode value =
                parse("{\"😀\": 1, \"\uFFFD\": 1.0, \"b\": [9007199254740991, -9007199254740992, 1E6], \"B\": null}");

        assertThat(CanonicalJson.write(value))
                .isEqualTo("{\"B\":null,\"b\":[9007199254740991,\"-9007199254740992\",1.0e6],\"\uFFFD\":1.0,\"😀\":1}");
    }

    @Test
    void anyStringSurvivesBothLayouts() {
        var random = new Random(11);
        for (int round = 0; round < 300; round++) {
            var text = new StringBuilder();
            random.ints(12, 0, round % 2 == 0 ? 128 : 0x12000).forEach(text::appendCodePoint);
            JsonNode value =
                    Json.object().set("list", Json.strings(List.of(text))).set("empty", Json.object());

            assertThat(parse(CanonicalJson.write(value))).isEqualTo(value);
            assertThat(parse(CanonicalJson.indented(value))).isEqualTo(value);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "{\"a\":", "[1,", "{} {}", "[NaN]"})
    void malformedTextIsAUserError(String text) {
        assertThatThrownBy(() -> parse(text)).isInstanceOf(UserError.class).hasMessageStartingWith("test.json");
    }

    @Test
    void nestingIsLimited() {
        assertThat(parse("[".repeat(200) + "]".repeat(200)).isArray()).isTrue();
        assertThatThrownBy(() -> parse("[".repeat(201) + "]".repeat(201))).hasMessageContainingAll("nesting", "200");
    }
}
