"Ways to sum squares, each with one known fault or none."
module AdvisorCases

function copying(values::Vector{Float64})::Float64
    total = 0.0
    for index in eachindex(values)
        total += sum(abs2, values[index:index])
    end
    return total
end

function untyped(values::Vector{Any})::Float64
    total::Float64 = 0.0
    for value in values
        total += abs2(value)::Float64
    end
    return total
end

skipping_last(values::Vector{Float64})::Float64 = sum(abs2, @view values[1:(end - 1)])

direct(values::Vector{Float64})::Float64 = sum(abs2, values)

end
