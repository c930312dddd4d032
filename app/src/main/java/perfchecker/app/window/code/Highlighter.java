package perfchecker.app.window.code;

import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/// Finds the stretches of Julia or TOML text to colour. It reads words only, so broken code is fine.
final class Highlighter {
    private static final List<String> KINDS = List.of("comment", "string", "macro", "keyword", "number", "call");
    private static final Pattern TOKEN =
            Pattern.compile("""
            (?<comment> \\#=.*?=\\# | \\#[^\\n]*+ )
            | (?<string> \"{3}.*?\"{3} | "(?:[^"\\\\]++|\\\\.)*+" | (?<![\\w)\\]])'(?:[^'\\\\]|\\\\.)' )
            | (?<macro> @[\\w.!]++ )
            | (?<keyword> \\b(?:abstract|baremodule|begin|break|catch|const|continue|do|else|elseif|end|export|false
                |finally|for|function|global|if|import|in|isa|let|local|macro|module|mutable|nothing|quote|return
                |struct|true|try|using|where|while)\\b )
            | (?<number> \\b\\d[\\w.]*+ )
            | (?<call> \\b\\w[\\w!]*+(?=\\.?\\() )
            """, Pattern.COMMENTS | Pattern.DOTALL | Pattern.UNICODE_CHARACTER_CLASS);

    private Highlighter() {}

    /// A stretch of text and its style class.
    record Token(int start, int end, String kind) {}

    static List<Token> tokens(String text) {
        return TOKEN.matcher(text)
                .results()
                .map(match -> new Token(match.start(), match.end(), kindOf(match)))
                .toList();
    }

    private static String kindOf(MatchResult match) {
        return KINDS.stream().filter(kind -> match.start(kind) >= 0).findFirst().orElseThrow();
    }

    /// The style class of a line of a unified diff.
    static String diffLineKind(String line) {
        if (line.startsWith("diff ") || line.startsWith("+++ ") || line.startsWith("--- ")) {
            return "diff-file";
        }
        if (line.startsWith("@@")) {
            return "diff-hunk";
        }
        if (line.startsWith("+")) {
            return "diff-added";
        }
        return line.startsWith("-") ? "diff-removed" : "diff-context";
    }
}
