#%% hidden
md"""
# Feature suite

Choose runs, then press **Launch**. Nothing else measures. Results also appear on the workbench's Runs screen.
"""

#%% shown
# Run this cell again after changing the suite or its targets.
project = Workbench.describe("suite", @__DIR__);

#%% hidden
Workbench.form(
    "Package" => @bind(package, Workbench.menu(project, "package")),
    "Workload" => @bind(workload, Workbench.menu(project, "workload")),
    "Collector" => @bind(collector, Workbench.menu(project, "collector")),
    "Target" => @bind(target, Workbench.menu(project, "target")),
    "Save reports in" => @bind(destination, Workbench.field("perf/reports")),
)

#%% backstage
plan = Workbench.selected(project, "package" => package, "workload" => workload, "collector" => collector, "target" => target);

#%% hidden
Workbench.preview(project, plan, "package", "workload", "collector", "target", "status")

#%% backstage
"What Launch passes to `perfchecker`."
function command(folder::String, ::String)::Vector{String}
    isempty(plan) && error("No run is selected.")
    runs = ["--run-id=" * run["id"] for run in plan]
    return ["run"; project["arguments"]; runs; "--reports=$folder"; "--progress=jsonl"]
end;
