using BenchmarkTools
using Numerics

# Twenty inputs, so that the package can be made to do up to twice its usual work.
batch_of(make::F) where {F} = [make() for _ in 1:20]

fractions(count::Int) = [mod(7919 * i * i, 10007) / 10007 for i in 1:count]

const SUITE = BenchmarkGroup()
SUITE["polynomial"] = @benchmarkable polynomial($(batch_of(() -> 1.0)))
SUITE["divisor"] = @benchmarkable divisor($(batch_of(() -> (832_040 * 21, 514_229 * 21))))
SUITE["total"] = @benchmarkable total($(batch_of(() -> fill(0.5, 1000))))
SUITE["dot_product"] = @benchmarkable dot_product($(batch_of(() -> (fill(0.5, 200), fill(4.0, 200)))))
SUITE["sorted"] = @benchmarkable sorted($(batch_of(() -> fractions(500))))
SUITE["outer"] = @benchmarkable outer($(batch_of(() -> fractions(40))))
SUITE["running_sum"] = @benchmarkable running_sum($(batch_of(() -> fill(0.5, 1000))))
SUITE["histogram"] = @benchmarkable histogram($(batch_of(() -> fractions(1000))))
SUITE["matrix_square"] = @benchmarkable matrix_square($(batch_of(() -> fill(0.5, 24, 24))))
SUITE["mandelbrot"] = @benchmarkable mandelbrot($(batch_of(() -> 250)))
