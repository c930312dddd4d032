package perfchecker.core.items;

/// A test item or a setup in its file.
///
/// @param index its position among the declarations of the file, from 0
public record Block(SourceFile source, int index, Outline.Declaration declared) {
    /// Such as `test/sums.jl:12`.
    public String place() {
        return source.path() + ":" + declared.line();
    }
}
