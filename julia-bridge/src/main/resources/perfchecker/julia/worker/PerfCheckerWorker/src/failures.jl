"A request failed in `stage`, which tells the controller whose fault it is."
struct StageFailure <: Exception
    stage::String
    cause::String
end

const MAX_CAUSE_CHARACTERS = 4000

"Calls `action`, and blames `stage` for whatever it throws."
function in_stage(@nospecialize(action::Any), stage::String)::Any
    try
        return Base.invokelatest(action)
    catch error
        throw(failure_of(stage, error, catch_backtrace()))
    end
end

function failure_of(stage::String, @nospecialize(error::Any), trace::Vector)::StageFailure
    error isa StageFailure && return error
    error isa InterruptException && return StageFailure("interrupt", "interrupted")
    place = user_frame(trace)
    while error isa LoadError
        place = something(place, "$(error.file):$(error.line)")
        error = error.error
    end
    cause = Base.invokelatest(sprint, showerror, error; context = :limit => true)::String
    cause = first(cause, MAX_CAUSE_CHARACTERS)
    # A parse error quotes its own position.
    quotes_place = place === nothing || error isa Meta.ParseError
    return StageFailure(stage, quotes_place ? cause : "$cause (at $place)")
end

"The innermost frame that lies in neither Julia nor this worker."
function user_frame(trace::Vector)::Union{String,Nothing}
    for frame in stacktrace(trace)
        file = String(frame.file)
        is_ours = startswith(file, dirname(dirname(@__DIR__)))
        if isabspath(file) && isfile(file) && !is_ours && !startswith(file, Sys.STDLIB)
            return "$file:$(frame.line)"
        end
    end
    return nothing
end

"Where a function was written, as a suffix for a message."
function definition_place(@nospecialize(callable::Any))::String
    candidates = methods(callable)
    length(candidates) == 1 || return ""
    method = only(candidates)
    return " (at $(method.file):$(method.line))"
end
