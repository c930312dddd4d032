package perfchecker.git;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.ObjectId;

/// The id that Git gives to content. JGit's formatter would fail on a file that shrinks as it is read.
final class BlobIds {
    private BlobIds() {}

    static ObjectId of(byte[] content) {
        return ObjectId.fromRaw(withHeader(content.length).digest(content));
    }

    static ObjectId of(long length, InputStream content) throws IOException {
        MessageDigest digest = withHeader(length);
        content.transferTo(new DigestOutputStream(OutputStream.nullOutputStream(), digest));
        return ObjectId.fromRaw(digest.digest());
    }

    private static MessageDigest withHeader(long length) {
        MessageDigest digest = Constants.newMessageDigest();
        digest.update(Constants.encodeASCII("blob " + length + "\0"));
        return digest;
    }
}
