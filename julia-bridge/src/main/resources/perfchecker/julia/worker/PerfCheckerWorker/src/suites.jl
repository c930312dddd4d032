"A benchmark of a BenchmarkTools suite. Its setup and teardown run once a sample."
struct SuiteLeaf
    benchmark::Any
    tags::Vector{String}
end

"The leaves of the `SUITE` that a file defines, by their key path joined with `/`."
function suite_leaves(source::String)::Dict{String,SuiteLeaf}
    file = joinpath(START_DIRECTORY[], source)
    return load_once(file) do
        Base.include(without_setup, Main, file)
        Base.invokelatest(collect_leaves, source)
    end
end

const SETUP_CALLS = (:activate, :add, :develop, :instantiate, :precompile, :resolve, :update)

"Drops a file's own set-up of its environment, which would download packages and could load another revision."
function without_setup(@nospecialize(code::Any))::Any
    if Meta.isexpr(code, (:toplevel, :block, :if, :elseif, :let, :try, :(&&), :(||)))
        return Expr(code.head, map(without_setup, code.args)...)
    end
    Meta.isexpr(code, :call) && Meta.isexpr(code.args[1], :., 2) || return code
    owner, name = code.args[1].args
    return owner === :Pkg && name isa QuoteNode && name.value in SETUP_CALLS ? nothing : code
end

function collect_leaves(source::String)::Dict{String,SuiteLeaf}
    suite = isdefined(Main, :SUITE) ? getglobal(Main, :SUITE) : nothing
    is_group(suite) || throw(StageFailure("load", "$source defines no BenchmarkGroup named SUITE"))
    leaves = Dict{String,SuiteLeaf}()
    add_leaves!(leaves, suite, String[], String[])
    return leaves
end

is_group(@nospecialize(node::Any))::Bool = nameof(typeof(node)) === :BenchmarkGroup

function add_leaves!(
    leaves::Dict{String,SuiteLeaf},
    @nospecialize(node::Any),
    path::Vector{String},
    tags::Vector{String},
)::Nothing
    if is_group(node)
        inherited = vcat(tags, String[string(tag) for tag in getfield(node, :tags)::Vector{Any}])
        for (key, child) in getfield(node, :data)::Dict{Any,Any}
            add_leaves!(leaves, child, vcat(path, String[string(key)]), inherited)
        end
    else
        id = join(path, '/')
        haskey(leaves, id) && throw(StageFailure("load", "two benchmarks of SUITE have the id $id"))
        leaves[id] = SuiteLeaf(node, tags)
    end
    return nothing
end

function suite_case(request::Message)::SuiteLeaf
    leaf = get(suite_leaves(request["source"]), request["leaf"], nothing)
    leaf === nothing && throw(StageFailure("load", "SUITE has no such benchmark in this revision"))
    return leaf
end

function take_sample!(leaf::SuiteLeaf, evaluations::Int)::Reading
    try
        return benchmark_reading(leaf.benchmark, evaluations)
    catch error
        throw(failure_of("benchmark", error, catch_backtrace()))
    end
end

function stated_evaluations(leaf::SuiteLeaf)::Int
    parameters = getfield(leaf.benchmark, :params)
    evaluations = getfield(parameters, :evals)::Int
    return getfield(parameters, :evals_set)::Bool || evaluations > 1 ? evaluations : 0
end

allows_batches(::SuiteLeaf)::Bool = true
has_oracle(::SuiteLeaf)::Bool = false
has_cleanup(::SuiteLeaf)::Bool = false
