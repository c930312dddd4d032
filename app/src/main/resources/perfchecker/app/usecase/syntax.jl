# Questions about parsed Julia code.

const OWN_SCOPE = (:let, :for, :while, :try, :->, :do, :generator, :quote, :struct, :macro, :module, :global)
const CONDITIONAL = (:if, :elseif, :&&, :||, :macrocall)

"The name in a signature such as `f(x)::T where T`, or `nothing` for anything else."
function function_name(signature::Any)
    Meta.isexpr(signature, (:where, :(::))) && return function_name(signature.args[1])
    return Meta.isexpr(signature, :call) ? signature.args[1] : nothing
end

"The variables that the left side of an assignment, or a signature, binds."
targets(::Any) = Symbol[]
targets(name::Symbol) = all(==('_'), string(name)) ? Symbol[] : [name]
function targets(left::Expr)
    left.head in (:tuple, :parameters) && return mapreduce(targets, vcat, left.args; init = Symbol[])
    return left.head in (:(::), :..., :where, :call) ? targets(left.args[1]) : Symbol[]
end

"Adds the leaves of a type to `found`, in their order."
function leaves!(found::Vector{T}, code::Any)::Vector{T} where {T}
    if code isa Expr
        for part in code.args
            leaves!(found, part)
        end
    elseif code isa T
        push!(found, code)
    end
    return found
end

symbols(code::Any)::Vector{Symbol} = leaves!(Symbol[], code)
literals(code::Any)::Vector{String} = leaves!(String[], code)

"The variables that `code` leaves behind. One that it may leave undefined counts only if it is in `used`."
variables(::Any, ::Vector{Symbol}) = Symbol[]
function variables(code::Expr, used::Vector{Symbol})
    code.head in OWN_SCOPE && return Symbol[]
    if code.head in (:(=), :function) && function_name(code.args[1]) !== nothing
        return targets(code.args[1])
    end
    code.head == :function && return Symbol[]
    # In a tuple, `a = 1` names a field.
    parts = code.head == :tuple ? filter(part -> !Meta.isexpr(part, :(=)), code.args) : code.args
    names = mapreduce(part -> variables(part, used), vcat, parts; init = Symbol[])
    code.head == :(=) && prepend!(names, targets(code.args[1]))
    # A macro such as `@variables x y` may define the names that it is given.
    code.head == :macrocall && append!(names, filter(part -> part isa Symbol, code.args[2:end]))
    return code.head in CONDITIONAL ? filter(in(used), names) : names
end
