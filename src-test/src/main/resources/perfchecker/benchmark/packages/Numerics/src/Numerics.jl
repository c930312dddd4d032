module Numerics

export polynomial, divisor, total, dot_product, sorted, outer, running_sum, histogram, matrix_square, mandelbrot

"""
Apply `kernel` to the first `count` inputs of `batch`, and return its result for the first one.

The inputs are alike but distinct, so the cost is proportional to `count` whatever the kernel does.
"""
@noinline function over(kernel::F, batch::Vector, count::Int) where {F}
    for i in count:-1:2
        Base.donotdelete(kernel(batch[i]))
    end
    return kernel(batch[1])
end

@noinline polynomial_kernel(x::Float64) = evalpoly(x, (1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0, 8.0, 9.0, 10.0, 11.0, 12.0))

@noinline divisor_kernel((a, b)::Tuple{Int,Int}) = gcd(a, b)

@noinline total_kernel(values::Vector{Float64}) = sum(values)

@noinline function dot_product_kernel((x, y)::NTuple{2,Vector{Float64}})
    product = 0.0
    for i in eachindex(x, y)
        product += x[i] * y[i]
    end
    return product
end

@noinline sorted_kernel(values::Vector{Float64}) = sort(values)

@noinline outer_kernel(values::Vector{Float64}) = [a * b for a in values, b in values]

@noinline running_sum_kernel(values::Vector{Float64}) = cumsum(values)

@noinline function histogram_kernel(values::Vector{Float64})
    counts = zeros(Int, 32)
    for value in values
        counts[floor(Int, 32 * value) + 1] += 1
    end
    return counts
end

@noinline function matrix_square_kernel(matrix::Matrix{Float64})
    square = zero(matrix)
    for j in axes(matrix, 2), k in axes(matrix, 2), i in axes(matrix, 1)
        square[i, j] += matrix[i, k] * matrix[k, j]
    end
    return square
end

@noinline function mandelbrot_kernel(limit::Int)
    inside = 0
    for x in -2.0:0.125:1.0, y in -1.0:0.125:1.0
        z = c = complex(x, y)
        steps = 0
        while steps < limit && abs2(z) <= 4
            z = z * z + c
            steps += 1
        end
        inside += steps == limit
    end
    return inside
end

polynomial(batch::Vector) = over(polynomial_kernel, batch, 10)
divisor(batch::Vector) = over(divisor_kernel, batch, 10)
total(batch::Vector) = over(total_kernel, batch, 10)
dot_product(batch::Vector) = over(dot_product_kernel, batch, 10)
sorted(batch::Vector) = over(sorted_kernel, batch, 10)
outer(batch::Vector) = over(outer_kernel, batch, 10)
running_sum(batch::Vector) = over(running_sum_kernel, batch, 10)
histogram(batch::Vector) = over(histogram_kernel, batch, 10)
matrix_square(batch::Vector) = over(matrix_square_kernel, batch, 10)
mandelbrot(batch::Vector) = over(mandelbrot_kernel, batch, 10)

end
