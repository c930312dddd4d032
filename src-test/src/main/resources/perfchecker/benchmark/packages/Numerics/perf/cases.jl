using Numerics

# Twenty inputs, so that the package can be made to do up to twice its usual work.
batch_of(make::F) where {F} = [make() for _ in 1:20]

fractions(count::Int) = [mod(7919 * i * i, 10007) / 10007 for i in 1:count]

polynomial_case(_::Dict) = (
    prepare = () -> batch_of(() -> 1.0),
    operation = polynomial,
    verify = (batch, result) -> result == 78.0,
)

divisor_case(_::Dict) = (
    prepare = () -> batch_of(() -> (832_040 * 21, 514_229 * 21)),
    operation = divisor,
    verify = (batch, result) -> result == 21,
)

total_case(_::Dict) = (
    prepare = () -> batch_of(() -> fill(0.5, 1000)),
    operation = total,
    verify = (batch, result) -> result == 500.0,
)

dot_product_case(_::Dict) = (
    prepare = () -> batch_of(() -> (fill(0.5, 200), fill(4.0, 200))),
    operation = dot_product,
    verify = (batch, result) -> result == 400.0,
)

sorted_case(_::Dict) = (
    prepare = () -> batch_of(() -> fractions(500)),
    operation = sorted,
    verify = (batch, result) -> issorted(result) && length(result) == 500,
)

outer_case(_::Dict) = (
    prepare = () -> batch_of(() -> fractions(40)),
    operation = outer,
    verify = (batch, result) -> size(result) == (40, 40) && result[3, 7] == batch[1][3] * batch[1][7],
)

running_sum_case(_::Dict) = (
    prepare = () -> batch_of(() -> fill(0.5, 1000)),
    operation = running_sum,
    verify = (batch, result) -> result[end] == 500.0,
)

histogram_case(_::Dict) = (
    prepare = () -> batch_of(() -> fractions(1000)),
    operation = histogram,
    verify = (batch, result) -> sum(result) == 1000,
)

matrix_square_case(_::Dict) = (
    prepare = () -> batch_of(() -> fill(0.5, 24, 24)),
    operation = matrix_square,
    verify = (batch, result) -> all(==(6.0), result),
)

mandelbrot_case(_::Dict) = (
    prepare = () -> batch_of(() -> 250),
    operation = mandelbrot,
    verify = (batch, result) -> result == 107,
)
