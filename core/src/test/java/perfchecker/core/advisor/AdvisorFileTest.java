package perfchecker.core.advisor;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import perfchecker.core.UserError;
import perfchecker.core.json.Json;

class AdvisorFileTest {
    private static AdvisorConfig parse(String members) {
        return AdvisorFile.parse(Json.parse(("{" + members + "}").getBytes(UTF_8), "The file"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "modle": "x"                                             | `modle` is not a key
            "timeout": "90"                                          | must be a number
            "timeout": 0                                             | above 0
            "max_tokens": 1.5                                        | whole number
            "endpoint": "https://models.invalid/v1"                  | allow_remote
            "endpoint": "http://localhost.invalid/v1"                | allow_remote
            "endpoint": "http://models.invalid", "allow_remote": true | https://
            "endpoint": "http://me:sk-secret@localhost/v1"           | without credentials
            "endpoint": "http://localhost/v1?key=sk-secret"          | without credentials
            "api_key_env": "sk-secret"                               | not the key itself
            "protocol": "ollama"                                     | /api/chat
            "protocol": "mcp_stdio", "command": "npx server"         | absolute path
            "mcp_version": "2024-11-05"                              | 2025-11-25
            "mcp_arguments": {"prompt": "x"}                         | carries the prompt
            """)
    void refusesByNameAndRepeatsNoSecret(String members, String cause) {
        assertThatThrownBy(() -> parse(members))
                .isInstanceOf(UserError.class)
                .hasMessageContaining(cause)
                .hasMessageNotContaining("sk-secret");
    }

    @Test
    void isLocalByDefaultAndRemoteOnlyByChoice() {
        assertThat(parse("").endpoint().isLocal()).isTrue();
        assertThat(parse("\"endpoint\": \"https://models.invalid/v1\", \"allow_remote\": true")
                        .endpoint()
                        .isLocal())
                .isFalse();
    }

    @Test
    void aFileSavedOnWindowsReadsLikeACleanOne(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("advisor.json"), "\uFEFF{\r\n  \"model\": \"tiny\"\r\n}\r\n");

        assertThat(AdvisorFile.read(file)).isEqualTo(parse("\"model\": \"tiny\""));
    }
}
