package perfchecker.core.items;

import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import perfchecker.core.Sha256;

/// A Julia file as it was read.
///
/// @param path from the package's folder, with `/` between folders
/// @param sha256 of the bytes
public record SourceFile(String path, String text, String sha256) {
    static SourceFile of(String path, byte[] bytes) throws CharacterCodingException {
        String text = StandardCharsets.UTF_8
                .newDecoder()
                .decode(ByteBuffer.wrap(bytes))
                .toString();
        return new SourceFile(
                path,
                text.startsWith("\uFEFF") ? text.substring(1) : text,
                HexFormat.of().formatHex(Sha256.newDigest().digest(bytes)));
    }
}
