package perfchecker.app.window.code;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class HighlighterTest {
    @Test
    void keywordsInsideStringsAndCommentsStayPlain() {
        String code = "if x' == 'a' # end\n  @inline f!(\"for \\\" #\", 1.5e3) #= do\n=# end";

        assertThat(Highlighter.tokens(code))
                .extracting(token -> token.kind() + " " + code.substring(token.start(), token.end()))
                .containsExactly(
                        "keyword if",
                        "string 'a'",
                        "comment # end",
                        "macro @inline",
                        "call f!",
                        "string \"for \\\" #\"",
                        "number 1.5e3",
                        "comment #= do\n=#",
                        "keyword end");
    }

    @Test
    void aHugeStringIsOneToken() {
        assertThat(Highlighter.tokens("\"" + "ab\\n".repeat(100_000) + "\"")).hasSize(1);
    }
}
