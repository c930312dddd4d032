# The built-in `inference` tool. Optimised code shows the calls that are left to run time; unoptimised code has
# the names of variables, and the calls that inlining removes.

const MOST_SIGNATURES = 3000
const LONGEST_DETAIL = 160

struct Search
    folders::Vector{String}
    seen::Set{Any}
    reports::Vector{Any}
    generators::IdDict{Method,Frame}
    # It remembers what constant arguments led to, which is most of the work in a large package.
    interpreter::Core.Compiler.NativeInterpreter
end

function Search(folders::AbstractVector)::Search
    return Search(folders, Set{Any}(), Any[], IdDict{Method,Frame}(), Core.Compiler.NativeInterpreter())
end

function infer(case::FreshOperation, request::Message)::Message
    signature = Tuple{Core.Typeof(case.operation),verified_state_type(case)}
    search = Search(request["folders"])
    for (code, method, result) in typed_code(search, signature, false)
        visit_source!(search, code, method, true)
        visit_optimised!(search, signature)
        # The scenario's wrapper would only repeat what was said of the function that it calls.
        isempty(search.reports) && report_result!(search, method, result)
    end
    return Message("reports" => search.reports, "truncated" => length(search.seen) > MOST_SIGNATURES)
end

is_own(search::Search, file::String)::Bool = any(folder -> startswith(file, joinpath(folder, "")), search.folders)
is_own(search::Search, method::Method)::Bool = haskey(search.generators, method) || is_own(search, String(method.file))

function methods_of(@nospecialize(type::Any))::Vector{Method}
    matches = Base._methods_by_ftype(Tuple{type,Vararg{Any}}, 8, Base.get_world_counter())
    return matches isa Vector ? Method[match.method for match in matches] : Method[]
end

"Julia records no line for the body of a generator or a comprehension, so it gets the line that creates it."
function place_generator!(search::Search, @nospecialize(type::Any), frames::Vector{Frame})::Nothing
    type <: Function && !isempty(frames) && is_own(search, frames[1].file) || return nothing
    for method in methods_of(type)
        method.file === :none && (search.generators[method] = frames[1])
    end
    return nothing
end

function frames_in(search::Search, code::Core.CodeInfo, method::Method, index::Int)::Vector{Frame}
    frames = filter(frame -> frame.file != "none", frames_of(code, method, index))
    haskey(search.generators, method) && push!(frames, search.generators[method])
    return frames
end

"Whether a type holds one of the package's functions, which Julia's own code may call back."
function holds_own_function(search::Search, @nospecialize(type::Any), depth::Int = 0)::Bool
    type isa DataType && depth < 6 || return false
    type <: Function && depth > 0 && any(method -> is_own(search, method), methods_of(type)) && return true
    return any(part -> holds_own_function(search, part, depth + 1), type.parameters)
end

"The code of a call that has one method, is worth following, and was not followed before."
function typed_code(search::Search, @nospecialize(signature::Any), optimize::Bool)::Vector{Any}
    key = Any[signature, optimize]
    (key in search.seen || length(search.seen) > MOST_SIGNATURES) && return Any[]
    method = method_of(signature)
    method !== nothing && (is_own(search, method) || holds_own_function(search, signature)) || return Any[]
    # The code of a generated function exists only for concrete arguments.
    isdefined(method, :generator) && !Base.isdispatchtuple(signature) && return Any[]
    push!(search.seen, key)
    typed = Base.code_typed_by_type(signature; optimize, debuginfo = :source, interp = search.interpreter)
    return Any[(code, method, result) for (code, result) in typed if code isa Core.CodeInfo]
end

function method_of(@nospecialize(signature::Any))::Union{Method,Nothing}
    matches = Base._methods_by_ftype(signature, 1, Base.get_world_counter())
    return matches isa Vector && length(matches) == 1 ? matches[1].method : nothing
end

function report!(search::Search, kind::String, frame::Frame, detail::String)::Nothing
    fields = ("kind" => kind, "function" => frame.name, "file" => frame.file, "line" => frame.line)
    push!(search.reports, Message(fields..., "detail" => first(detail, LONGEST_DETAIL)))
    return nothing
end

function report_statement!(search::Search, kind::String, frames::Vector{Frame}, detail::String)::Nothing
    # What a logging macro expands to is dynamic on purpose.
    any(frame -> basename(frame.file) == "logging.jl" && !is_own(search, frame.file), frames) && return nothing
    own = findfirst(frame -> is_own(search, frame.file), frames)
    own === nothing && return nothing
    # The lines inside a macro's block carry no function's name.
    named = something(findnext(frame -> frame.name != "macro expansion", frames, own), own)
    return report!(search, kind, (name = frames[named].name, file = frames[own].file, line = frames[own].line), detail)
end

definition_of(method::Method)::Frame = (name = name_of(method), file = String(method.file), line = Int(method.line))

function report_result!(search::Search, method::Method, @nospecialize(result::Any))::Nothing
    is_own(search, String(method.file)) && !is_known(result) || return nothing
    return report!(search, "abstract_result", definition_of(method), string(result))
end

function visit_optimised!(search::Search, @nospecialize(signature::Any))::Nothing
    for (code, method, _) in typed_code(search, signature, true)
        returns = can_return(code)
        for (index, statement) in enumerate(code.code)
            returns[index] || continue
            if Meta.isexpr(statement, :invoke)
                callee = statement.args[1]
                visit_optimised!(search, (callee isa Core.MethodInstance ? callee : callee.def).specTypes)
            elseif Meta.isexpr(statement, :call) && !(type_of(code, statement.args[1]) <: Core.Builtin)
                frames = frames_in(search, code, method, index)
                report_statement!(search, "runtime_dispatch", frames, call_text(code, statement))
            end
        end
    end
    return nothing
end

function call_text(code::Core.CodeInfo, call::Expr)::String
    callee = lattice_of(code, call.args[1])
    name = callee isa Core.Const ? string(callee.val) : "(::$(type_of(code, call.args[1])))"
    return name * "(" * join(("::$(type_of(code, argument))" for argument in call.args[2:end]), ", ") * ")"
end

function visit_source!(search::Search, code::Core.CodeInfo, method::Method, checks_results::Bool)::Nothing
    returns, used = can_return(code), used_values(code)
    for (index, statement) in enumerate(code.code)
        returns[index] || continue
        for name in filter(is_untyped_global, operands_of(statement))
            report_statement!(search, "untyped_global", frames_in(search, code, method, index), string(name.name))
        end
        call = expression_of(statement)
        if Meta.isexpr(call, :new)
            place_generator!(search, type_of(code, Core.SSAValue(index)), frames_in(search, code, method, index))
        end
        Meta.isexpr(call, :call) || continue
        if type_of(code, call.args[1]) == Type{Core.Box} && Meta.isexpr(statement, :(=)) && is_own(search, method)
            report!(search, "boxed_capture", definition_of(method), string(code.slotnames[statement.args[1].id]))
        else
            follow_call!(search, code, call, index, checks_results && index in used)
        end
    end
    return nothing
end

function follow_call!(search::Search, code::Core.CodeInfo, call::Expr, index::Int, checks_result::Bool)::Nothing
    types = Any[type_of(code, argument) for argument in call.args]
    (any(type -> type === Union{}, types) || types[1] <: Core.Builtin) && return nothing
    result = type_of(code, Core.SSAValue(index))
    for (callee_code, method, _) in typed_code(search, Tuple{types...}, false)
        checks_result && report_result!(search, method, result)
        # A constant argument may settle types that the callee alone leaves open.
        has_constant = any(argument -> !(lattice_of(code, argument) isa Type), call.args[2:end])
        visit_source!(search, callee_code, method, !(has_constant && is_known(result)))
    end
    return nothing
end
