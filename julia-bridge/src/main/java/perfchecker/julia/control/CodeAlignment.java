package perfchecker.julia.control;

/// Where the JIT may place code within a cache line, which alone can change a tight loop's time by 40%.
///
/// @param options for LLVM
record CodeAlignment(String options) {
    /// As in ordinary use. With each side's own padding, luck favours neither.
    static final CodeAlignment NATURAL = new CodeAlignment("");

    private static final int CACHE_LINE_BITS = 6;
    private static final int[] JUMP_TARGET_BITS = {0, 5, 6};

    /// Equal code meets equal luck on both sides. Successive pairs shift the loops inside a function, so that edited
    /// code is not cleared on one draw. The filling is never executed.
    static CodeAlignment shared(int pair) {
        return new CodeAlignment("-align-all-functions=%d -align-all-nofallthru-blocks=%d"
                .formatted(CACHE_LINE_BITS, JUMP_TARGET_BITS[pair % JUMP_TARGET_BITS.length]));
    }
}
