package perfchecker.julia.process;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;

/// A second, small JVM that kills the app's children when its standard input ends, which the system sees to
/// however the app dies. A line `MARKER PID SINCE` puts a family under guard; `MARKER` alone releases it.
public final class Watchdog {
    private Watchdog() {}

    public static void main(String[] args) throws IOException {
        var families = new HashMap<String, Family>();
        try (var in = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.US_ASCII))) {
            for (String line = in.readLine(); line != null; line = in.readLine()) {
                String[] words = line.split(" ", -1);
                if (words.length == 1) {
                    families.remove(words[0]);
                } else {
                    families.put(words[0], new Family(words[0], Long.parseLong(words[1]), Long.parseLong(words[2])));
                }
            }
        } finally {
            for (Family family : families.values()) {
                SystemProcesses.kill(family);
            }
        }
    }
}
