"The memory of this process and, if the request names a probe, what a feature holds outside Julia's heap."
function memory_snapshots(request::Message)::Message
    reply = Message("process" => process_memory())
    name = request["probe"]::String
    isempty(name) || (reply["external"] = external_memory(hook(FEATURES[request["case"]], name), name))
    return reply
end

function snapshot(schema::String, provider::String, message::String)::Message
    return Message(
        "schema_version" => schema,
        "timestamp_ns" => Int(time_ns()),
        "provider" => provider,
        "status" => isempty(message) ? "observed" : "unavailable",
        "message" => message,
    )
end

function process_memory()::Message
    problem = Sys.islinux() ? "" : "only Linux is supported"
    found = snapshot("perfchecker-process-memory/1", "procfs", problem)
    found["pid"] = Int(getpid())
    Sys.islinux() || return found
    counters = Dict("VmRSS:" => "rss_bytes", "VmHWM:" => "peak_rss_bytes", "RssAnon:" => "private_bytes")
    for words in split.(readlines("/proc/self/status"))
        haskey(counters, first(words)) && (found[counters[first(words)]] = 1024 * parse(Int, words[2]))
    end
    return found
end

function external_memory(@nospecialize(probe::Any), name::String)::Message
    answer = probe === nothing ? answer_of("failed", "it is not defined") : answer_from(probe, false)
    problem = haskey(answer, "evidence") ? "" : "$name gave no counters: $(answer["message"])"
    return merge!(snapshot("perfchecker-external-memory/1", name, problem), get(answer, "evidence", Message()))
end
