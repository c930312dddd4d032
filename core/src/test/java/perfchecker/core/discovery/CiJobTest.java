package perfchecker.core.discovery;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import perfchecker.core.json.CanonicalJson;
import tools.jackson.dataformat.yaml.YAMLMapper;

class CiJobTest {
    private static List<String> rows(String matrix) {
        return CiJob.rows(YAMLMapper.shared().readTree(matrix)).stream()
                .map(row -> CanonicalJson.write(row).replace("\"", ""))
                .toList();
    }

    @Test
    void excludeComesBeforeInclude() {
        assertThat(
                        rows(
                                "{os: [a, b], v: [1, 2], exclude: [{os: b, v: 1}], include: [{os: a, cover: true}, {os: b, v: 1}]}"))
                .containsExactly("{cover:true,os:a,v:1}", "{cover:true,os:a,v:2}", "{os:b,v:2}", "{os:b,v:1}");
    }

    @Test
    void eachEntryOfAnIncludeOnlyMatrixIsARow() {
        assertThat(rows("{include: [{os: a}, {os: b}]}")).containsExactly("{os:a}", "{os:b}");
        assertThat(rows("{}")).containsExactly("{}");
    }

    @Test
    void anUnusableMatrixSaysWhy() {
        assertThatThrownBy(() -> rows("{os: '${{ inputs.os }}'}")).hasMessageContaining("computed");
        assertThatThrownBy(() -> rows("{os: linux}")).hasMessageContaining("`os` is not a list");
        String seven = "[1, 2, 3, 4, 5, 6, 7]";
        assertThatThrownBy(() -> rows("{a: %s, b: %s, c: %s}".formatted(seven, seven, seven)))
                .hasMessageContaining("256");
    }
}
