package perfchecker.core.advice;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/// What to do about each kind of evidence, and how to check it.
enum Rule {
    CORRECTNESS(
            "evidence.correctness",
            "Make the case run and give it an oracle that returns true for the right answer only. Until then its timings may be those of a wrong result.",
            "Measure again on the same inputs, and see that correctness is passed.",
            ""),
    SAMPLES(
            "evidence.samples",
            "Measure again with --samples=30 or more.",
            "Compare the spread with a baseline's; `perfchecker judge` does so in pairs.",
            "Even 30 samples say little about the slowest percent."),
    PROFILE(
            "evidence.profile",
            "Give the operation a larger input. If it mostly waits, take a wall profile with `perfchecker profile --kind=wall`.",
            "See that the flame graph has frames of the package.",
            ""),
    ALLOCATION_PROFILE(
            "evidence.allocation_profile",
            "Profile again at a higher sample rate, and see that the packages to profile include the one that allocates.",
            "The bytes of the stacks should add up to about the operation's total.",
            ""),
    ANALYZER(
            "evidence.analyzer",
            "Remove the cause, then diagnose again. `perfchecker tools` shows which analyzers are installed.",
            "The tool's status should be complete.",
            "No finding from this tool does not mean that there is none."),
    DOMINANT_SITE(
            "allocation.dominant_site",
            "Look on this line for a copy or a temporary: a slice that could be a view, a broadcast that could fuse or write in place, a vector that grows and could get a sizehint!, a buffer that could be made once outside the loop.",
            "`perfchecker judge` should show fewer bytes, no more time, and a passed oracle.",
            "The memory may be the result itself, and so be needed."),
    RUNTIME_DISPATCH(
            "inference.runtime_dispatch",
            "Find where the abstract value comes from, usually a Vector{Any}, an abstractly typed field or a global, and give that a concrete type or a type parameter. If the type truly varies, move the loop into a function that takes the value as an argument.",
            Rule.DIAGNOSE_AND_JUDGE,
            Rule.NO_COST),
    OPTIMIZATION(
            "inference.optimization",
            "Read the report: the usual causes are a captured variable that is assigned again, and recursion whose types keep changing. Bind the variable anew with let, or assert the type of the recursive call.",
            Rule.DIAGNOSE_AND_JUDGE,
            Rule.NO_COST),
    ABSTRACT_RESULT(
            "inference.abstract_result",
            "Make every branch return one type, and start accumulators with zero(T) instead of 0. If the value comes out of an untyped container, type the container or assert the type with ::T.",
            Rule.DIAGNOSE_AND_JUDGE,
            Rule.NO_COST),
    BOXED_CAPTURE(
            "inference.boxed_capture",
            "Assign the variable only once, or wrap the closure in `let x = x`. If the closure must change it, keep it in a typed Ref or use a plain loop.",
            Rule.DIAGNOSE_AND_JUDGE,
            Rule.NO_COST),
    UNTYPED_GLOBAL(
            "inference.untyped_global",
            "Declare the global const, give it a type as in `limit::Int = 10`, or pass it as an argument.",
            Rule.DIAGNOSE_AND_JUDGE,
            Rule.NO_COST),
    POTENTIAL_ALLOCATION(
            "allocation.potential",
            "Take an allocation profile with `perfchecker profile --kind=alloc`. If the line shows there, write into a buffer that the caller provides.",
            "`perfchecker judge` should show fewer allocations.",
            "The path may never run on real inputs."),
    COMPILATION(
            "compilation.inference",
            "Call the operation with typical types inside a PrecompileTools @compile_workload, so that inference happens once, at installation.",
            Rule.JUDGE_LATENCY,
            "Precompiling takes longer in return."),
    AQUA(
            "quality.aqua",
            "Read each failed check in the evidence. Fix it, or exclude it in the package's own Aqua test with the reason.",
            "Run this tool and the package's tests again.",
            ""),
    GC_PRESSURE(
            "memory.gc_pressure",
            "Take an allocation profile with `perfchecker profile --kind=alloc`, and reuse the storage of its top lines.",
            "Diagnose again with --tools=gc; `perfchecker judge` should show fewer bytes and less time.",
            "A collection also pays for garbage made before the operation."),
    STATE_GROWTH(
            "memory.state_growth",
            "If the state is not meant to keep this, look for a cache without a limit or a vector that is pushed to and never emptied.",
            "Diagnose again with --tools=memory,heap, and compare the sizes and snapshots.",
            "Filling a container is growth too, and may be the point."),
    LOCK_CONTENTION(
            "concurrency.lock_contention",
            "Let each task work on its own data and combine the results at the end, or do less while the lock is held.",
            "`perfchecker judge --threads=N` at several counts should show less time and a passed oracle.",
            "The count does not say how long the waits were."),
    FIRST_CASE(
            "latency.first_case",
            "If users feel this wait, call the operation inside a PrecompileTools @compile_workload. What remains then is initialisation or a cold cache.",
            Rule.JUDGE_LATENCY,
            "The first call was observed once.");

    private static final String DIAGNOSE_AND_JUDGE =
            "Diagnose again to see it gone; `perfchecker judge` then tells whether it was worth it.";
    private static final String JUDGE_LATENCY =
            "`perfchecker judge --latency` compares precompile, load and first-call time in fresh processes.";
    private static final String NO_COST =
            "This comes from reading the code. On a line that rarely runs, it costs nothing.";

    private final String id;
    private final String action;
    private final String validation;
    private final String limitation;

    Rule(String id, String action, String validation, String limitation) {
        this.id = id;
        this.action = action;
        this.validation = validation;
        this.limitation = limitation;
    }

    static Optional<Rule> withId(String id) {
        return Arrays.stream(values()).filter(rule -> rule.id.equals(id)).findFirst();
    }

    String id() {
        return id;
    }

    String action() {
        return action;
    }

    String validation() {
        return validation;
    }

    List<String> limitations() {
        return limitation.isEmpty() ? List.of() : List.of(limitation);
    }
}
