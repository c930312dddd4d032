# Runs the request loop's code once, so that no worker has to compile it.

let
    steps = (prepare = () -> [1.0], operation = sum, verify = (_, _) -> true)
    CASES[0] = FreshOperation(steps, timer_stopwatch)
    for line in (
        """request = {type = "batch", case = 0, core = 0, seed = 1, samples = 2, discarded = 1,\
         evaluations = 1, collect = true, parameters = {text = "\\u0022", list = [1, 2], real = 0.5}}""",
        """request = {type = "check-batching", case = 0}""",
        """request = {type = "empty-loop", collector = "", evaluations = 1}""",
        """request = {type = "settle"}""",
        """request = {type = "first-call", case = 0}""",
    )
        send(IOBuffer(), reply_to(parse_request(line)))
    end
    FEATURES[0] = FeatureFile(PerfCheckerWorker, "isnothing", Any[])
    qualification = """request = {type = "qualify", case = 0, oracle = true, required = true, probes = []}"""
    send(IOBuffer(), reply_to(parse_request(qualification)))
    OracleCheck(isequal)(1, 1)
    FreshOperation(untyped_steps(nothing, nothing, nothing, nothing, nothing), timer_stopwatch)
    precompile(feature_steps, (FeatureFile, Bool))
    precompile(feature_facts, (FeatureFile,))
    empty!(FEATURES)
    empty!(CASES)
    send(IOBuffer(), Message("flag" => true, "texts" => ["a"], "tables" => Any[Message()]))
    foreach(step -> precompile(step, (Message,)), [values(HANDLERS)..., values(DEFINERS)...])
    precompile(serve, ())
    precompile(call_factory, (Module, Message))
    precompile(collect_leaves, (String,))
    precompile(send, (Base.PipeEndpoint, Message))
end

# What BenchmarkTools' macro asks of Base. Its own image leaves these to be compiled in every process.
let Style = Base.Broadcast.DefaultArrayStyle{1}, Arguments = Tuple{Base.RefValue{Symbol},Vector{Expr}}
    precompile(Base.materialize, (Base.Broadcast.Broadcasted{Style,Nothing,Type{Expr},Arguments},))
    precompile(Base.broadcasted, (Type{Expr}, Symbol, Vector{Expr}))
    precompile(map!, (typeof(esc), Vector{Expr}, Vector{Expr}))
    precompile(deleteat!, (Vector{Expr}, Vector{Int}))
    precompile(Iterators.drop, (Tuple{Expr}, Int))
    precompile(collect, (Iterators.Drop{Tuple{Expr}},))
end

# What is called dynamically in every process.
precompile(popfirst!, (Vector{String},))
precompile(get, (typeof(FEATURES), Int, Nothing))
precompile(Tuple{typeof(Base.vect),Message,Vararg{Message}})
precompile(iterate, (Vector{Message},))
precompile(BenchmarkStopwatch, (Module,))

# Listing test items, with each kind of declaration and of fault.
let
    texts = [
        "module M\n\"Doc\"\n@testitem \"a\" tags=[:b] setup=[C] skip=d() begin using E.F: g; import .H as I end\nend",
        "@testmodule A begin end; @testsnippet B begin end; @testitem \"a\" b=1 begin end",
        "f(",
    ]
    request = "request = {type = \"outline\", texts = [$(join(repr.(texts), ", "))]}"
    send(IOBuffer(), reply_to(parse_request(request)))
end

# What is called dynamically while a test item is on the clock.
precompile(time_item, (Module, Expr, Message))
precompile(run_statements, (ImportMeter, Module, Expr, Message))
precompile(item_statements, (ImportMeter, Expr, Message))
precompile(setup_module, (ImportMeter, Expr))
precompile(ImportMeter(Spent(0, 0, 0)), (Module, Statement))
precompile(count_results!, (Tally, Module, Any))
precompile(compile_item!, (WarmItem, Expr, Message))
precompile(add_statement!, (WarmItem, Vector{String}, Module, Statement))
precompile(check_repeatable, (WarmItem,))
