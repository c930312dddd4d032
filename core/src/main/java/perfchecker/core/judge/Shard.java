package perfchecker.core.judge;

/// One of `count` disjoint parts of a run's cases. `index` starts at 1.
public record Shard(int index, int count) {
    public static final Shard WHOLE = new Shard(1, 1);
}
