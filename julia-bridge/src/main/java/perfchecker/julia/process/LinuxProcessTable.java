package perfchecker.julia.process;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;

/// Finds a [Family] in `/proc`: by session, by parent, and by the marker for one that left both.
final class LinuxProcessTable {
    private static final Duration PATIENCE = Duration.ofSeconds(5);
    private static final Duration PAUSE = Duration.ofMillis(1);

    private LinuxProcessTable() {}

    private record Row(long pid, long parent, long session, long startTicks, boolean running) {}

    static long startOf(long pid) {
        return row(pid).startTicks;
    }

    /// Kills until nobody is left, since a member may start another meanwhile. Returns whether that worked.
    static boolean kill(Family family) {
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        Set<Long> members = members(family);
        while (!members.isEmpty() && System.nanoTime() - deadline < 0) {
            for (long pid : members) {
                ProcessHandle.of(pid).ifPresent(ProcessHandle::destroyForcibly);
            }
            LockSupport.parkNanos(PAUSE.toNanos());
            members = members(family);
        }
        return members.isEmpty();
    }

    private static Set<Long> members(Family family) {
        List<Row> rows = startedSince(family.since());
        var members = new HashSet<Long>();
        for (Row row : rows) {
            boolean inSession = family.hasStarted() && (row.session == family.leader() || row.pid == family.leader());
            if (inSession || (mayBeStray(row, rows) && read(row.pid, "environ").contains(family.marker() + "="))) {
                members.add(row.pid);
            }
        }
        int known = 0;
        while (members.size() > known) {
            known = members.size();
            for (Row row : rows) {
                if (members.contains(row.parent)) {
                    members.add(row.pid);
                }
            }
        }
        return members;
    }

    /// An orphan is adopted by an old process. Whatever has a young parent is found through that parent.
    private static boolean mayBeStray(Row row, List<Row> young) {
        return row.parent == 1 || young.stream().noneMatch(other -> other.pid == row.parent);
    }

    private static List<Row> startedSince(long ticks) {
        var rows = new ArrayList<Row>();
        for (String name : Objects.requireNonNull(new File("/proc").list())) {
            if (Character.isDigit(name.charAt(0))) {
                Row row = row(Long.parseLong(name));
                if (row.running && row.startTicks >= ticks) {
                    rows.add(row);
                }
            }
        }
        return rows;
    }

    private static Row row(long pid) {
        String stat = read(pid, "stat");
        if (stat.isEmpty()) {
            return new Row(pid, 0, 0, 0, false);
        }
        // The program's name may hold spaces and brackets; the fields of proc(5) from "state" on follow it.
        String[] fields = stat.substring(stat.lastIndexOf(')') + 2).split(" ", -1);
        boolean zombie = fields[0].equals("Z") && fields[17].equals("1");
        return new Row(pid, Long.parseLong(fields[1]), Long.parseLong(fields[3]), Long.parseLong(fields[19]), !zombie);
    }

    /// Empty for a process that has gone or belongs to another user.
    private static String read(long pid, String file) {
        try (var in = new FileInputStream("/proc/" + pid + "/" + file)) {
            return new String(in.readAllBytes(), StandardCharsets.ISO_8859_1);
        } catch (IOException e) {
            return "";
        }
    }
}
