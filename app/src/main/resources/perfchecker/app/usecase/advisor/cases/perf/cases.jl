using AdvisorCases

function squares(operation::Function, element::Type)::NamedTuple
    return (
        prepare = () -> collect(element, 1.0:1000.0),
        operation,
        verify = (_, total) -> total == 333_833_500,
    )
end

allocation(::AbstractDict)::NamedTuple = squares(AdvisorCases.copying, Float64)
dispatch(::AbstractDict)::NamedTuple = squares(AdvisorCases.untyped, Any)
wrong_oracle(::AbstractDict)::NamedTuple = squares(AdvisorCases.skipping_last, Float64)
healthy(::AbstractDict)::NamedTuple = squares(AdvisorCases.direct, Float64)
