"The result of a file's factory, else its global `suite`."
function load_software_suite(path::AbstractString; factory::Any = :build_suite)::SoftwareSuite
    scope = Core.eval(Main, Expr(:module, true, gensym(:Suite), Expr(:block)))
    Base.include(scope, existing(path, isfile, "the suite file"))
    suite = Base.invokelatest(declared_suite, scope, Symbol(factory))
    require(suite isa SoftwareSuite, "$path must define $factory() or `suite`, giving a SoftwareSuite")
    return suite
end

function declared_suite(scope::Module, factory::Symbol)::Any
    isdefined(scope, factory) && return getglobal(scope, factory)()
    return isdefined(scope, :suite) ? getglobal(scope, :suite) : nothing
end

"Prints a suite as TOML and returns 0, or prints why it does not load and returns 1."
function describe(file::String, factory::String)::Int
    answer = stdout
    redirect_stdout(stderr)
    try
        TOML.print(answer, Base.invokelatest(plain, load_software_suite(file; factory)))
        return 0
    catch error
        print(answer, Base.invokelatest(explain, error, stacktrace(catch_backtrace())))
        return 1
    end
end

function explain(error::Any, frames::Vector{Base.StackTraces.StackFrame})::String
    own = dirname(dirname(@__DIR__))
    is_users(file::String)::Bool = isabspath(file) && isfile(file) && !startswith(file, own)
    place = findfirst(frame -> is_users(String(frame.file)), frames)
    while error isa LoadError
        error = error.error
    end
    text = sprint(showerror, error)
    if place !== nothing && !(error isa Meta.ParseError)
        text *= " (at $(frames[place].file):$(frames[place].line))"
    end
    error isa UndefVarError || return text
    return "$text\nOf PerfChecker.jl, the workbench has only these names: $(join(names(PerfChecker), ", "))."
end
