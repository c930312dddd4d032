# The adapters for analyzers that are packages. These load late, so each call into one is `invokelatest`.

function load_package(name::String, uuid::String)::Module
    try
        return Base.require(Base.PkgId(Base.UUID(uuid), name))
    catch error
        throw(StageFailure("availability", "$name does not load: " * first(sprint(showerror, error), 1000)))
    end
end

"Calls `analyse` with the package that a request names, and adds its version to the reply."
function with_package(@nospecialize(analyse::Any), request::Message)::Message
    package = load_package(request["provider"], request["uuid"])
    reply = in_stage(() -> analyse(package), "worker")::Message
    reply["version"] = string(pkgversion(package))
    return reply
end

"A report at the innermost of its frames that is the user's, or else at the innermost."
function located(@nospecialize(found::Any), frames::Vector{Frame}, folders::Vector{String}, detail::String)::Message
    search = Search(folders)
    own = something(findfirst(frame -> is_own(search, frame.file), frames), 1)
    frame = get(frames, own, (name = "", file = "", line = 0))
    report!(search, string(nameof(typeof(found))), frame, detail)
    return only(search.reports)
end

function run_jet(case::FreshOperation, request::Message)::Message
    state_type = verified_state_type(case)
    return with_package(request) do JET
        reports = map(JET.get_reports(JET.report_opt(case.operation, Tuple{state_type}))) do report
            frames = Frame[(name = name_of(at.linfo), file = String(at.file), line = at.line) for at in reverse(report.vst)]
            text = sprint(io -> JET.print_report(io, report); context = :color => false)
            # Variable numbers and the workload's module differ between runs.
            located(report, frames, request["folders"], replace(text, r"%\d+" => "", r"Main\.var\"##Workload#\d+\"\." => ""))
        end
        Message("reports" => Any[reports...])
    end
end

function run_alloccheck(case::FreshOperation, request::Message)::Message
    state_type = verified_state_type(case)
    return with_package(request) do AllocCheck
        reports = map(AllocCheck.check_allocs(case.operation, (state_type,))) do site
            frames = Frame[(name = name_of(at.func), file = String(at.file), line = at.line) for at in site.backtrace]
            located(site, frames, request["folders"], first(split(sprint(show, site), '\n')) * "")
        end
        Message("reports" => Any[reports...])
    end
end

"The root of the tree also counts the time of running, so only its children are added up."
function run_snoopcompile(case::FreshOperation, request::Message)::Message
    return with_package(request) do Snoop
        snoop = Core.eval(Module(), :((run, result) -> $Snoop.@snoop_inference(result[] = run())))
        seconds = observed(case) do _, run
            result = Ref{Any}()
            tree = snoop(run, result)
            # From version 3.1 on, the time includes generating machine code unless told otherwise.
            options = pkgversion(Snoop) >= v"3.1" ? (include_llvm = false,) : (;)
            result[], sum(child -> Snoop.inclusive(child; options...), tree.children; init = 0.0)
        end
        Message("measurements" => Message("inference_seconds" => seconds))
    end
end

"`persistent_tasks` is left out: it calls the package manager, which may download."
const AQUA_CHECKS = (:ambiguities, :unbound_args, :undefined_exports, :project_extras, :stale_deps, :deps_compat, :piracies)

"For each check, why it failed; empty if it passed."
function run_aqua(request::Message)::Message
    target = in_stage(() -> Base.require(Main, Symbol(request["package"])), "import")
    Test = load_package("Test", "8dfed614-e22c-5e08-85e1-65c5234f0b40")
    return with_package(request) do Aqua
        checks = Message()
        for check in AQUA_CHECKS
            only_this = (name => name == check for name in (AQUA_CHECKS..., :persistent_tasks))
            checks[string(check)] = failure_text(() -> Aqua.test_all(target; only_this...), Test)
        end
        Message("checks" => checks)
    end
end

function failure_text(@nospecialize(test::Any), Test::Module)::String
    try
        test()
        return ""
    catch error
        error isa Test.TestSetException || rethrow()
        return first(join((sprint(show, result) for result in error.errors_and_fails), '\n'), 2000)
    end
end
