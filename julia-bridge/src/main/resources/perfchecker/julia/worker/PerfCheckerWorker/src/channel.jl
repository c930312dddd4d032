# A request is one line of TOML and its reply one line of JSON.

"Takes the standard streams for the protocol, and leaves workloads an empty input and the log."
function take_streams()::Tuple{IO,IO}
    requests, replies = stdin, stdout
    redirect_stdin(devnull)
    redirect_stdout(stderr)
    return requests, replies
end

parse_request(line::String)::Message = TOML.parse(line)["request"]

function send(replies::IO, reply::Message)::Nothing
    line = IOBuffer()
    write_json(line, reply)
    write(line, '\n')
    write(replies, take!(line))
    flush(replies)
    return nothing
end

write_json(io::IOBuffer, value::Union{Bool,Int,Float64})::Nothing = print(io, value)

function write_json(io::IOBuffer, text::String)::Nothing
    write(io, '"')
    for character in text
        if !isvalid(character)
            write(io, '\ufffd')
        elseif character < ' ' || character == '"' || character == '\\'
            write(io, "\\u", string(UInt32(character); base = 16, pad = 4))
        else
            write(io, character)
        end
    end
    write(io, '"')
    return nothing
end

function write_json(io::IOBuffer, values::Vector)::Nothing
    write(io, '[')
    for (index, value) in enumerate(values)
        index > 1 && write(io, ',')
        write_json(io, value)
    end
    write(io, ']')
    return nothing
end

function write_json(io::IOBuffer, fields::Message)::Nothing
    write(io, '{')
    for (index, (name, value)) in enumerate(fields)
        index > 1 && write(io, ',')
        write_json(io, name)
        write(io, ':')
        write_json(io, value)
    end
    write(io, '}')
    return nothing
end
