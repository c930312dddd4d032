# Started as `julia -i repl.jl REQUEST`. Loads a case or a file into Main, or enters it under Debugger.jl.
module PerfCheckerRepl

import TOML

const Message = Dict{String,Any}

function take_request()::Message
    file = pop!(ARGS)
    request = TOML.parsefile(file)["request"]
    rm(file)
    return request
end

"The worker is compiled into the workbench's depot. All else goes to the user's, as in any REPL."
function load_worker(request::Message)::Module
    pushfirst!(LOAD_PATH, request["worker"])
    pushfirst!(DEPOT_PATH, request["depot"])
    try
        return Base.require(Main, :PerfCheckerWorker)
    finally
        popfirst!(LOAD_PATH)
        push!(DEPOT_PATH, popfirst!(DEPOT_PATH))
    end
end

function define_case(request::Message)::Any
    worker = load_worker(request)
    # The active project stays the package's own, so that Pkg never edits the cached environment.
    pushfirst!(LOAD_PATH, request["environment"])
    definition = request["definition"]
    return Base.invokelatest() do
        worker.START_DIRECTORY[] = pwd()
        try
            worker.DEFINERS[definition["kind"]](definition)
        catch failure
            failure isa worker.StageFailure ? error(failure.cause) : rethrow()
        end
    end
end

is_benchmark(case::Any)::Bool = hasfield(typeof(case), :benchmark)

"BenchmarkTools keeps a leaf's setup and its code in one function, so there is no state to hand out."
function bind_benchmark(benchmark::Any)::Nothing
    assign(:benchmark, benchmark)
    assign(:state, nothing)
    assign(:operation, _ -> run(benchmark; samples = 1, evals = 1))
    hint("`operation(state)` runs the benchmark once, with its setup. `run(benchmark)` runs all of it.")
    return nothing
end

function bind_steps(case::Any)::Nothing
    names = filter(name -> getfield(case, name) !== nothing, [:prepare, :operation, :synchronize, :verify, :cleanup])
    foreach(name -> assign(name, getfield(case, name)), names)
    assign(:state, case.prepare())
    hint("Defined: state, $(join(names, ", ")). Try `result = operation(state)`; `state = prepare()` starts anew.")
    return nothing
end

assign(name::Symbol, value::Any)::Any = Core.eval(Main, :($name = $(QuoteNode(value))))

hint(text::String)::Nothing = printstyled(text, "\n"; color = :light_black)

"Pauses in the functions that BenchmarkTools made of the suite's code."
function debug_benchmark(debugger::Module)::Nothing
    for name in names(Main; all = true)
        startswith(String(name), "##core#") && debugger.breakpoint(getglobal(Main, name))
    end
    Core.eval(Main, :(Debugger.@run operation(state)))
    return nothing
end

"Top-level code cannot be stepped through, so a file's definitions are evaluated and the rest becomes a function."
function file_as_function(file::String)::Any
    body = Expr(:block)
    line = LineNumberNode(1, file)
    task_local_storage(:SOURCE_PATH, file)
    for statement in Meta.parseall(read(file, String); filename = file).args
        if statement isa LineNumberNode
            line = statement
        elseif is_definition(statement)
            Core.eval(Main, Expr(:toplevel, line, statement))
        else
            push!(body.args, line, as_global(statement))
        end
    end
    isempty(body.args) && return nothing
    return Core.eval(Main, Expr(:function, :(var"debugged file"()), body))
end

const DEFINITIONS = (:using, :import, :export, :struct, :abstract, :primitive, :macro, :module, :function, :const)
const DEFINING_MACROS = Symbol.(("@doc", "@enum", "@kwdef"))

"A syntax error counts too, since evaluating it reports it."
function is_definition(code::Any)::Bool
    code isa Expr || return false
    code.head in (DEFINITIONS..., :error, :incomplete) && return true
    code.head == :(=) && return is_signature(code.args[1])
    code.head == :call && return code.args[1] === :include
    code.head == :toplevel && return any(is_definition, code.args)
    code.head == :macrocall && return macro_name(code.args[1]) in DEFINING_MACROS || is_definition(last(code.args))
    return false
end

is_signature(code::Any)::Bool = Meta.isexpr(code, (:call, :where)) || (Meta.isexpr(code, :(::)) && is_signature(code.args[1]))

macro_name(name::Any)::Any = name
macro_name(name::GlobalRef)::Symbol = name.name
macro_name(name::Expr)::Any = last(name.args).value

"The file's functions may read its variables, which must therefore stay global."
function as_global(code::Any)::Any
    Meta.isexpr(code, :toplevel) && return Expr(:block, map(as_global, code.args)...)
    Meta.isexpr(code, :(=)) || return code
    targets = Meta.isexpr(code.args[1], :tuple) ? code.args[1].args : code.args[1:1]
    return all(target -> target isa Symbol, targets) ? Expr(:global, code) : code
end

function debug_file(file::String)::Nothing
    if file_as_function(file) === nothing
        hint("The file only defines things, and they are loaded. Step into one with `@enter f(x)`.")
    else
        Core.eval(Main, :(Debugger.@enter var"debugged file"()))
    end
    return nothing
end

function begin_with(request::Message)::Nothing
    debug = request["debug"]::Bool
    hint("Loading $(request["title"])…")
    case = haskey(request, "definition") ? define_case(request) : nothing
    if debug
        append!(LOAD_PATH, request["debugger"])
        Core.eval(Main, :(using Debugger))
        hint("In the debugger: n next line, s step in, c continue, q quit, ? help.")
    end
    Base.invokelatest() do
        if case === nothing
            debug ? debug_file(request["file"]) : Base.include(Main, request["file"])
        elseif is_benchmark(case)
            bind_benchmark(case.benchmark)
            debug && debug_benchmark(getglobal(Main, :Debugger))
        else
            bind_steps(case)
            debug && Core.eval(Main, :(Debugger.@enter operation(state)))
        end
    end
    return nothing
end

# The debugger needs the REPL, which exists only after this file has run.
let request = take_request()
    atreplinit() do repl
        try
            isdefined(repl, :interface) || (repl.interface = parentmodule(typeof(repl)).setup_interface(repl))
            Base.invokelatest(begin_with, request)
        catch failure
            Base.invokelatest(Base.display_error, stderr, failure, catch_backtrace())
        end
    end
end

end
