#%% hidden
md"""
# Investigation

Choose an action, then press **Launch**. Nothing else runs a scenario. `advise` and `narrate` read the last job's
report unless **Source** names another, and `compare` takes two saved folders of `run`.
"""

#%% shown
# Run this cell again after changing the catalog.
project = Workbench.describe("investigation", @__DIR__);

#%% hidden
Workbench.form(
    "Action" => @bind(action, Workbench.menu(["run", "diagnose", "advise", "investigate", "narrate", "compare", "discover", "sync", "tools"])),
    "Scenario" => @bind(scenario, Workbench.menu(project, "scenario")),
    "Samples" => @bind(sample_count, Workbench.field("30")),
    "Threads" => @bind(threads, Workbench.field("1")),
    "Analyzers" => @bind(tools, Workbench.field(""; hint = "The usual ones")),
    "Timeout (s)" => @bind(timeout, Workbench.field("120")),
    "Most experiments" => @bind(experiments, Workbench.field("4")),
    "Budget (s)" => @bind(budget, Workbench.field("300")),
    "Julia project" => @bind(julia_project, Workbench.field(""; hint = "The usual one")),
    "Advisor configuration" => @bind(advisor, Workbench.field(""; hint = "A file, or none")),
    "Source" => @bind(source, Workbench.field(""; hint = "The last job's report")),
    "Save reports in" => @bind(destination, Workbench.field("perf/reports")),
    "Baseline folder" => @bind(baseline, Workbench.field("")),
    "Candidate folder" => @bind(candidate, Workbench.field("")),
)

#%% backstage
plan = Workbench.selected(project, "scenario" => scenario);

#%% hidden
Workbench.preview(project, plan, "scenario", "source", "collectors")

#%% backstage
"What Launch passes to `perfchecker`. An empty field leaves its option out."
function command(folder::String, previous::String)::Vector{String}
    options(pairs::Pair...)::Vector{String} = ["--$name=$(strip(value))" for (name, value) in pairs if !isempty(strip(value))]
    report = "source" => isempty(source) ? previous : source
    action in ("discover", "sync", "tools") && return [action]
    action == "advise" && return [action; options(report)]
    action == "narrate" && return [action; options(report, "advisor-config" => advisor)]
    action == "compare" && return [action; "--scenarios"; options("baseline" => baseline, "candidate" => candidate)]

    isempty(plan) && error("No scenario is selected.")
    selection = joinpath(folder, "selection.json")
    write(selection, "[" * join((choice["selection"] for choice in plan), ",") * "]")
    catalog = options("selection" => selection, "project" => julia_project, "timeout" => timeout, "threads" => threads)
    own = Dict(
        "run" => options("samples" => sample_count, "reports" => folder),
        "diagnose" => options("tools" => tools),
        "investigate" => options(
            "samples" => sample_count,
            "tools" => tools,
            "max-experiments" => experiments,
            "budget-seconds" => budget,
            "advisor-config" => advisor,
        ),
    )
    return [action; project["arguments"]; catalog; own[action]]
end;
