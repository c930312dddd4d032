package perfchecker.core.items;

import java.util.List;
import org.jspecify.annotations.Nullable;

/// What the syntax tree of one file declares. It depends on the file's text alone.
///
/// @param syntaxError the first one, which leaves the file without declarations
public record Outline(
        List<Declaration> declarations, @Nullable SyntaxError syntaxError) {
    /// Julia's parser.
    public interface Parser {
        /// One outline for each file, in order.
        List<Outline> outline(List<SourceFile> files);
    }

    public record SyntaxError(int line, String message) {}

    public enum Kind {
        TESTITEM,
        TESTMODULE,
        TESTSNIPPET
    }

    /// One macro call.
    ///
    /// @param imports the packages that its body names in `using` and `import`
    /// @param skipped whether it says `skip=true`; any other condition is known only when it runs
    /// @param fault why it is malformed; empty if it is not
    public record Declaration(
            Kind kind,
            int line,
            String name,
            List<String> tags,
            List<String> setups,
            List<String> imports,
            boolean defaultImports,
            boolean skipped,
            String fault) {}
}
