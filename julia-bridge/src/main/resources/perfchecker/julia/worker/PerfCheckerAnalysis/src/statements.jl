# Reads Julia's typed code, whose shape differs between versions.

const Frame = @NamedTuple{name::String, file::String, line::Int}

"Where a statement was written, then where each call that was inlined around it was."
function frames_of(code::Core.CodeInfo, method::Method, index::Int)::Vector{Frame}
    @static if VERSION >= v"1.12"
        nodes = reverse(Base.IRShow.buildLineInfoNode(code.debuginfo, method, index))
    else
        nodes = Any[]
        place = code.codelocs[index]
        while place != 0
            push!(nodes, code.linetable[place])
            place = last(nodes).inlined_at
        end
    end
    return Frame[(name = name_of(node.method), file = String(node.file), line = Int(node.line)) for node in nodes]
end

name_of(instance::Core.MethodInstance)::String = name_of(instance.def)
name_of(method::Method)::String = name_of(method.name)

"A keyword function's body is named `#f#12`, and a closure `#3` or `#f##0`."
function name_of(@nospecialize(name::Any))::String
    text = string(name)
    startswith(text, '#') || return text
    parts = split(text, '#')
    return length(parts) == 3 && !all(isdigit, parts[2]) ? String(parts[2]) : "A closure"
end

"The expression of a statement, without the assignment around it."
expression_of(@nospecialize(statement::Any))::Any = Meta.isexpr(statement, :(=)) ? statement.args[2] : statement

"What inference knows of a value in a method's code, constants included."
function lattice_of(code::Core.CodeInfo, @nospecialize(value::Any))::Any
    value isa Core.SSAValue && return code.ssavaluetypes[value.id]
    value isa Core.SlotNumber && return code.slottypes[value.id]
    value isa Core.Argument && return code.slottypes[value.n]
    value isa QuoteNode && return Core.Const(value.value)
    if value isa GlobalRef
        return is_constant(value) ? Core.Const(getglobal(value.mod, value.name)) : Any
    end
    nameof(typeof(value)) == :TypedSlot && return value.typ
    return value isa Expr ? Any : Core.Const(value)
end

type_of(code::Core.CodeInfo, @nospecialize(value::Any))::Any = Core.Compiler.widenconst(lattice_of(code, value))

is_constant(name::GlobalRef)::Bool = isdefined(name.mod, name.name) && isconst(name.mod, name.name)

function is_untyped_global(@nospecialize(value::Any))::Bool
    value isa GlobalRef && isdefined(value.mod, value.name) && !is_constant(value) || return false
    return Core.get_binding_type(value.mod, value.name) === Any
end

"The compiler handles a union of this many concrete types with branches."
const LARGEST_SPLIT_UNION = 4

function is_known(@nospecialize(type::Any))::Bool
    (type === Union{} || isconcretetype(type) || Base.isType(type)) && return true
    if type isa Union
        members = Base.uniontypes(type)
        return length(members) <= LARGEST_SPLIT_UNION && all(is_known, members)
    end
    return type isa DataType && type <: Tuple && all(part -> part isa Type && is_known(part), type.parameters)
end

"For each statement, whether a return can follow it. The others only build an error, at a cost that nobody minds."
function can_return(code::Core.CodeInfo)::BitVector
    returns = falses(length(code.code) + 1)
    changed = true
    while changed
        changed = false
        for index in reverse(eachindex(code.code))
            if !returns[index] && leads_to_return(code, index, returns)
                returns[index] = changed = true
            end
        end
    end
    return returns
end

function leads_to_return(code::Core.CodeInfo, index::Int, returns::BitVector)::Bool
    statement = code.code[index]
    statement isa Core.ReturnNode && return isdefined(statement, :val) && type_of(code, statement.val) !== Union{}
    statement isa Core.GotoNode && return returns[statement.label]
    statement isa Core.GotoIfNot && return returns[statement.dest] || returns[index + 1]
    is_call = Meta.isexpr(expression_of(statement), (:call, :invoke))
    return returns[index + 1] && !(is_call && code.ssavaluetypes[index] === Union{})
end

"The numbers of the statements whose value is used."
function used_values(code::Core.CodeInfo)::BitSet
    used = BitSet()
    for (index, statement) in enumerate(code.code)
        Meta.isexpr(statement, :(=)) && push!(used, index)
        for operand in operands_of(statement)
            operand isa Core.SSAValue && push!(used, operand.id)
        end
    end
    return used
end

function operands_of(@nospecialize(statement::Any))::Vector{Any}
    statement isa Core.ReturnNode && return isdefined(statement, :val) ? Any[statement.val] : Any[]
    statement isa Core.GotoIfNot && return Any[statement.cond]
    expression = expression_of(statement)
    return expression isa Expr ? expression.args : Any[expression]
end
