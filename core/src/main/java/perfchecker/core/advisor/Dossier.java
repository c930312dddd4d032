package perfchecker.core.advisor;

import java.util.HashSet;
import java.util.List;
import perfchecker.core.json.CanonicalJson;

/// The evidence of one request.
///
/// @param leftOut what the size limit had no room for
public record Dossier(List<Exhibit> sent, List<Exhibit> leftOut) {
    /// Takes exhibits in order until one does not fit. A repeated id is skipped, and is no loss.
    public static Dossier within(int mostCharacters, List<Exhibit> offered) {
        var ids = new HashSet<String>();
        List<Exhibit> distinct =
                offered.stream().filter(exhibit -> ids.add(exhibit.id())).toList();
        int count = 0;
        // Each row is followed by a comma or the closing bracket.
        int size = "[".length();
        for (Exhibit exhibit : distinct) {
            size += Texts.length(CanonicalJson.write(exhibit.row())) + 1;
            if (size > mostCharacters) {
                break;
            }
            count++;
        }
        return new Dossier(distinct.subList(0, count), distinct.subList(count, distinct.size()));
    }

    public List<String> ids() {
        return sent.stream().map(Exhibit::id).toList();
    }
}
