# What probes and oracles may return, and what it means.

const PASSING_WORDS = ("pass", "passed", "valid", "available", "supported", "ok")
const ABSENT_WORDS = ("unavailable", "unsupported", "missing")

answer_of(status::String, message::String)::Message = Message("status" => status, "message" => message)

function answer_from(@nospecialize(ask::Any), any_text_passes::Bool)::Message
    try
        return interpret(ask(), any_text_passes)
    catch error
        error isa InterruptException && rethrow()
        return answer_of("failed", failure_of("oracle", error, catch_backtrace()).cause)
    end
end

"A probe's text describes what it found. An oracle's may be a complaint, so only a word for success passes."
function interpret(@nospecialize(returned::Any), any_text_passes::Bool)::Message
    (returned === true || returned === nothing) && return answer_of("passed", "")
    returned isa AbstractString && any_text_passes && return answer_of("passed", String(returned))
    if returned isa Union{AbstractDict,NamedTuple}
        fields = text_keyed(returned)
        answer = answer_of(status_of(string(get(fields, "status", "pass"))), string(get(fields, "message", "")))
        answer["evidence"] = fields
        return answer
    end
    shown = first(repr(returned; context = :limit => true)::String, 200)
    return answer_of(returned isa AbstractString ? status_of(String(returned)) : "failed", "it returned $shown")
end

function status_of(word::String)::String
    lowercase(word) in PASSING_WORDS && return "passed"
    return lowercase(word) in ABSENT_WORDS ? "unavailable" : "failed"
end

"The fields of a dictionary or named tuple, as values that a reply can hold."
function text_keyed(@nospecialize(fields::Any))::Message
    found = Message()
    for (key, value) in pairs(fields)
        value === nothing && continue
        is_number = value isa Real && !(value isa Bool) && abs(value) < 2^53
        number = is_number ? (value isa Integer ? Int(value) : Float64(value)) : nothing
        found[string(key)] = value isa Bool ? value : something(number, first(string(value), MAX_CAUSE_CHARACTERS))
    end
    return found
end
