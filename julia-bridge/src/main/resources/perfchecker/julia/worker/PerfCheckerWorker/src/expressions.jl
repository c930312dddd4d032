const TOP_LEVEL_HEADS = (:using, :import, :const, :struct, :abstract, :macro)

"A typed expression. Its setup's variables become the state, and so stay opaque to the compiler."
function expression_case(request::Message)::FreshOperation
    stopwatch = in_stage(() -> stopwatch_of(request["collector"]), "load")
    steps = in_stage("load") do
        scope = new_module()
        Core.eval(scope, :(using $(Symbol(request["package"]))))
        setup = statements(request["setup"], "setup")
        code = hoist_interpolations!(setup, Expr(:block, statements(request["code"], "expression")...))
        is_top_level(statement::Any)::Bool = statement isa Expr && statement.head in TOP_LEVEL_HEADS
        foreach(statement -> Core.eval(scope, statement), filter(is_top_level, setup))
        expression_steps(scope, Expr(:block, filter(!is_top_level, setup)...), code)
    end
    return FreshOperation(steps, stopwatch)
end

function expression_steps(scope::Module, setup::Expr, code::Expr)::NamedTuple
    locals = in_stage(Core.eval(scope, :(() -> ($setup; Base.@locals))), "prepare")
    state = Expr(:tuple, sort!(collect(keys(locals)))...)
    prepare = Core.eval(scope, :(() -> ($setup; $state)))
    operation = Core.eval(scope, :(var"#state" -> ($state = var"#state"; $code)))
    return (; prepare, operation)
end

function statements(text::String, origin::String)::Vector{Any}
    found = Any[]
    for statement in Meta.parseall(text; filename = origin).args
        if statement isa Expr && statement.head in (:error, :incomplete)
            throw(only(statement.args))
        end
        Meta.isexpr(statement, :toplevel) ? append!(found, statement.args) : push!(found, statement)
    end
    return found
end

"Moves each `\$(value)` into the setup, which is what BenchmarkTools' users mean by it."
function hoist_interpolations!(setup::Vector{Any}, @nospecialize(code::Any))::Any
    (code isa Expr && code.head != :quote) || return code
    if code.head == :$
        name = Symbol("interpolated value ", length(setup))
        push!(setup, :($name = $(only(code.args))))
        return name
    end
    return Expr(code.head, (hoist_interpolations!(setup, part) for part in code.args)...)
end
