package perfchecker.core.profile;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.Writer;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import perfchecker.core.TextFiles;
import perfchecker.core.UserError;
import perfchecker.core.report.Phrases;

/// Folded stacks: a line for each, with its frames joined by `;`, then a space and its weight.
final class FoldedFormat {
    private FoldedFormat() {}

    static void write(CallProfile profile, Writer out) throws IOException {
        Stacks stacks = profile.stacks();
        List<String> labels = stacks.frames().stream()
                .map(frame -> Phrases.oneLine(frame.label()).replace(';', ':'))
                .toList();
        for (int stack = 0; stack < stacks.size(); stack++) {
            for (int level = 0; level < stacks.depth(stack); level++) {
                out.append(level == 0 ? "" : ";").append(labels.get(stacks.frameId(stack, level)));
            }
            out.append(' ')
                    .append(BigDecimal.valueOf(stacks.value(stack)).toPlainString())
                    .append('\n');
        }
    }

    static CallProfile read(Path file) {
        var builder = new StacksBuilder();
        var ids = new HashMap<String, Integer>();
        try (BufferedReader in = Files.newBufferedReader(file)) {
            int number = 1;
            for (String line = in.readLine(); line != null; line = in.readLine(), number++) {
                String text = (line.startsWith("\uFEFF") ? line.substring(1) : line).strip();
                if (!text.isEmpty()) {
                    int gap = Math.max(text.lastIndexOf(' '), text.lastIndexOf('\t'));
                    double weight = weight(gap < 0 ? "" : text.substring(gap + 1), file, number);
                    for (String label : text.substring(0, gap).stripTrailing().split(";", -1)) {
                        builder.push(ids.computeIfAbsent(label, _ -> builder.idOf(Frame.ofLabel(label))));
                    }
                    builder.end(weight, weight, 0);
                }
            }
        } catch (IOException e) {
            throw TextFiles.unreadable(file, e);
        }
        return CallProfile.imported(String.valueOf(file.getFileName()), CallProfile.SAMPLES, builder.build());
    }

    private static double weight(String text, Path file, int line) {
        try {
            double weight = new BigDecimal(text).doubleValue();
            if (weight >= 0 && Double.isFinite(weight)) {
                return weight;
            }
        } catch (NumberFormatException _) {
            // The message below covers it.
        }
        throw new UserError(file + ":" + line
                + " is no folded stack: it must end in a space and a weight of 0 or more, as in `main;parse 12`.");
    }
}
