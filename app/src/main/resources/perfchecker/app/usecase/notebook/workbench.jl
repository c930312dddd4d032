module Workbench
# Draws the controls and calls PerfChecker Workbench's command line, which does all the measuring and reporting.

# An `import` would have Pluto's package manager resolve an environment, and reach for the registry.
const TOML = Base.require(Base.PkgId(Base.UUID("fa267f1f-6049-4f14-aa54-33bafae1ed76"), "TOML"))

const Table = Dict{String,Any}

"The window sets `PERFCHECKER_COMMAND`, an argument a line. Elsewhere `perfchecker` must be on `PATH`."
function command_line(directory::String, arguments::Vector{String})::Cmd
    program = String.(split(get(ENV, "PERFCHECKER_COMMAND", "perfchecker"), '\n'))
    if Sys.which(first(program)) === nothing
        error("`$(first(program))` was not found. Put it on PATH, or open this notebook in PerfChecker Workbench.")
    end
    # Pluto holds its notebooks to one BLAS thread, which must not change what is measured.
    threads = "OPENBLAS_NUM_THREADS" => get(ENV, "PERFCHECKER_OPENBLAS_NUM_THREADS", nothing)
    return addenv(Cmd(Cmd([program; "notebook"; arguments]); dir = directory), threads)
end

function ask(directory::String, arguments::String...)::String
    answer, problem = IOBuffer(), IOBuffer()
    command = ignorestatus(command_line(directory, collect(arguments)))
    process = run(pipeline(command; stdin = devnull, stdout = answer, stderr = problem))
    success(process) || error(strip(String(take!(problem))))
    return String(take!(answer))
end

"The package that holds `directory`, and what can be chosen in it. Nothing is measured."
describe(kind::String, directory::String)::Table = TOML.parse(ask(directory, "describe", "--kind=$kind", directory))

"The choices whose fields have the wanted values. An empty value stands for all."
function selected(project::Table, wanted::Pair{String}...)::Vector{Table}
    fits(choice::Table)::Bool = all(((field, value),) -> value in ("", choice[field]), wanted)
    return filter(fits, Vector{Table}(project["choices"]))
end

"One press of Launch. A job from an earlier session has no process."
mutable struct Job
    const folder::String
    const process::Union{Base.Process,Nothing}
    const started::Float64
    cancelled::Bool
    results::Union{Table,Nothing}
end

is_running(job::Union{Job,Nothing})::Bool = job !== nothing && job.process !== nothing && process_running(job.process)

"What outlasts the runs of other cells. A click counts once, and only with this session's nonce."
Base.@kwdef mutable struct Session
    const nonce::String = string(rand(UInt64); base = 16)
    const seen::Set{String} = Set{String}()
    job::Union{Job,Nothing} = nothing
    notice::String = ""
end

const NO_RESULTS = Table("tables" => "", "plots" => "", "samples" => [], "report" => Table(), "source" => "")

"""
Carries out a new click, and returns the results of the last job that has ended.

`command(folder, previous)` gives the arguments of a launch, from its new folder and the last job's report.
"""
function act!(session::Session, click::Any, project::Table, command::Function, destination::String)::Table
    if session.job === nothing && haskey(project, "latest")
        session.job = Job(project["latest"], nothing, time(), false, nothing)
    end
    action = take_action!(session, click)
    try
        action == "launch" && launch!(session, project, command)
        action == "cancel" && cancel!(session.job)
        action == "save" && (session.notice = "Saved in " * save(session.job, project, destination))
    catch failure
        session.notice = failure isa ErrorException ? failure.msg : sprint(showerror, failure)
    end
    return results!(session.job)
end

function take_action!(session::Session, click::Any)::String
    parts = click isa String ? split(click, ':') : String[]
    (length(parts) == 3 && parts[2] == session.nonce && !(click in session.seen)) || return ""
    push!(session.seen, click)
    session.notice = ""
    return parts[1]
end

function launch!(session::Session, project::Table, command::Function)::Nothing
    is_running(session.job) && error("A job is running, and two would disturb each other. Wait for it or cancel it.")
    name = Libc.strftime("%Y%m%d-%H%M%S-", time()) * string(rand(UInt16); base = 16, pad = 4)
    folder = mkpath(joinpath(project["history"], name))
    arguments = try
        command(folder, results!(session.job)["source"])
    catch
        rm(folder; recursive = true)
        rethrow()
    end
    job = command_line(project["root"], String["job"; folder; "--"; arguments])
    process = open(pipeline(job; stdout = joinpath(folder, "output.txt"), stderr = joinpath(folder, "log.txt")), "w")
    session.job = Job(folder, process, time(), false, nothing)
    return nothing
end

"Closing its input asks the job to clean up and end."
function cancel!(job::Union{Job,Nothing})::Nothing
    is_running(job) || error("No job is running.")
    job.cancelled = true
    close(job.process.in)
    return nothing
end

function save(job::Union{Job,Nothing}, project::Table, destination::String)::String
    (job === nothing || is_running(job)) && error("There are no completed reports yet.")
    return strip(ask(project["root"], "save", "--", job.folder, expanduser(destination)))
end

function results!(job::Union{Job,Nothing})::Table
    (job === nothing || is_running(job)) && return NO_RESULTS
    if job.results === nothing
        job.results = NO_RESULTS
        job.results = TOML.parse(ask(dirname(job.folder), "results", job.folder))
    end
    return job.results
end

"A named tuple for each case, target and metric, with its `values` in the order of their measuring."
function samples(results::Table)::Vector{NamedTuple}
    return map(results["samples"]) do series
        texts = (Symbol(name) => series[name] for name in ("case", "target", "metric", "unit", "definition"))
        (; texts..., values = Vector{Float64}(series["values"]))
    end
end

escape(text::Any)::String = replace(string(text), '&' => "&amp;", '<' => "&lt;", '>' => "&gt;", '"' => "&quot;")

"An element for `@bind`, with the value that it has before a browser shows it."
struct Control
    html::String
    initial::Any
end

Base.show(io::IO, ::MIME"text/html", control::Control)::Nothing = print(io, control.html)
Base.get(control::Control)::Any = control.initial

function menu(values::Vector)::Control
    options = ("<option value=\"$(escape(value))\">$(value == "" ? "All" : escape(value))</option>" for value in values)
    return Control("<select>$(join(options))</select>", first(values))
end

menu(project::Table, field::String)::Control = menu(unique([""; [choice[field] for choice in project["choices"]]]))

function field(initial::String; hint::String = "")::Control
    return Control("<input value=\"$(escape(initial))\" placeholder=\"$(escape(hint))\">", initial)
end

function form(controls::Pair{String}...)::HTML
    labels = ("<label>$name$(repr(MIME("text/html"), control))</label>" for (name, control) in controls)
    return HTML("<div class=\"workbench form\">$(join(labels))</div>")
end

"Its value stays null until a click, since Pluto also sends a value when it shows an element."
function buttons(session::Session)::Control
    titles = ("launch" => "Launch", "cancel" => "Cancel", "refresh" => "Refresh", "save" => "Save completed reports")
    html = """
        <div class="workbench buttons">
        $(join("<button type=\"button\" name=\"$name\">$title</button>" for (name, title) in titles))
        <script>
        const bar = currentScript.parentElement
        bar.value = null
        for (const button of bar.querySelectorAll("button")) {
            button.onclick = () => {
                bar.value = [button.name, "$(session.nonce)", Date.now() + "-" + Math.random()].join(":")
                bar.dispatchEvent(new CustomEvent("input"))
            }
        }
        </script>
        </div>"""
    return Control(html, nothing)
end

"The status asks through this for news of a running job, which leaves the user's own cells alone."
clock()::Control = Control("<input type=\"hidden\" class=\"workbench-clock\">", "")

function preview(project::Table, choices::Vector{Table}, fields::String...)::HTML
    isempty(project["problem"]) || return HTML("<div class=\"workbench\"><pre>$(escape(project["problem"]))</pre></div>")
    row(cell::String, texts::Any)::String = "<tr>" * join("<$cell>$(escape(text))</$cell>" for text in texts) * "</tr>"
    rows = (row("td", (choice[name] for name in fields)) for choice in choices)
    table = "<div class=\"scroll\"><table>$(row("th", uppercasefirst.(fields)))$(join(rows))</table></div>"
    return HTML("<div class=\"workbench\"><p>$(length(choices)) of $(length(project["choices"])) selected</p>$table</div>")
end

function last_lines(job::Job, name::String)::Vector{String}
    file = joinpath(job.folder, name)
    return isfile(file) ? last(readlines(file), 20) : String[]
end

function progress(job::Job)::String
    steps = filter(!isnothing, match.(r"\"completed\":(\d+).*\"stage\":\"(\w+)\".*\"total\":(\d+)", last_lines(job, "output.txt")))
    isempty(steps) && return ""
    completed, stage, total = last(steps).captures
    return ": $stage, $completed of $total done"
end

function headline(job::Union{Job,Nothing})::String
    job === nothing && return "Nothing has been launched."
    job.process === nothing && return "Showing the last completed job, $(basename(job.folder))."
    is_running(job) && job.cancelled && return "Cancelling, and waiting for the cleanup…"
    is_running(job) && return "Running for $(round(Int, time() - job.started)) s$(progress(job))"
    endings = Dict(0 => "Completed.", 1 => "Completed, but not everything passed.", 130 => "Cancelled.")
    return get(endings, job.process.termsignal != 0 ? -1 : job.process.exitcode, "Failed.")
end

"Asks again seldom, since drawing takes processor time from the measurement."
function follow_up(job::Union{Job,Nothing})::String
    (job === nothing || job.results !== nothing) && return ""
    step = if is_running(job)
        "const clock = document.querySelector('.workbench-clock'); clock.value = Date.now(); clock.dispatchEvent(new CustomEvent('input'))"
    else
        "document.querySelector('.workbench button[name=refresh]').click()"
    end
    delay = is_running(job) ? 4000 : 0
    return "<script>const timer = setTimeout(() => { $step }, $delay); invalidation.then(() => clearTimeout(timer))</script>"
end

"The other arguments only make Pluto run the cell again when they change."
function status(session::Session, ::Any...)::HTML
    job = session.job
    next = follow_up(job)
    log = job === nothing ? "" : join(last_lines(job, "log.txt"), '\n')
    notice = isempty(session.notice) ? "" : "<p class=\"notice\">$(escape(session.notice))</p>"
    details = isempty(log) ? "" : "<pre>$(escape(log))</pre>"
    return HTML("<div class=\"workbench status\" role=\"status\"><b>$(escape(headline(job)))</b>$notice$details$next</div>")
end

function show_part(results::Table, part::String)::HTML
    return HTML("<div class=\"workbench $part\">$(isempty(results[part]) ? "<p>No $part yet.</p>" : results[part])</div>")
end

const STYLE = HTML("""
    <style>
    .workbench { font: 14px system-ui, sans-serif; overflow-x: auto; }
    .workbench.form { display: grid; grid-template-columns: repeat(auto-fill, minmax(150px, 1fr)); gap: 10px; }
    .workbench label { font-size: 12px; }
    .workbench :is(select, input) { display: block; box-sizing: border-box; width: 100%; height: 30px; margin-top: 2px; }
    .workbench :is(select, input, button) { font: 14px system-ui, sans-serif; color: inherit; padding: 4px 8px;
        appearance: none; background: #8881; border: 1px solid #8886; border-radius: 6px; }
    .workbench select { background: no-repeat right 8px center / 10px url("data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 10 6'%3E%3Cpath d='M0 0h10L5 6z' fill='%23888'/%3E%3C/svg%3E") #8881; }
    .workbench option { color: initial; }
    .workbench button { padding: 6px 14px; margin: 4px 6px 4px 0; cursor: pointer; }
    .workbench button[name=launch] { color: white; background: #1f6feb; }
    .workbench pre { white-space: pre-wrap; }
    .workbench .notice { padding: 6px 10px; background: #d2992230; border-radius: 6px; }
    .workbench .scroll { max-height: 260px; overflow: auto; }
    .workbench table { width: 100%; margin: 4px 0 12px; font-size: 13px; }
    .workbench :is(th, td) { text-align: left; }
    .workbench .number { text-align: right; white-space: nowrap; font-variant-numeric: tabular-nums; }
    .workbench .plots { display: grid; grid-template-columns: repeat(auto-fill, minmax(300px, 1fr)); gap: 16px; }
    .workbench figure { margin: 0; }
    .workbench svg text { font-size: 15px; fill: currentColor; }
    .workbench svg .grid { stroke: #8886; }
    .workbench svg .data { stroke: #2f81f7; fill: #2f81f7; stroke-width: 1.5; }
    .workbench svg .spread { stroke: #2f81f7; stroke-width: 8; opacity: 0.3; }
    </style>""")

end
