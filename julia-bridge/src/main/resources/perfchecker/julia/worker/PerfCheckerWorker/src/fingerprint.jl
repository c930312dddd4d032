const MAX_FINGERPRINT_OBJECTS = 100_000

"A hash of all the data that `root` reaches, or `nothing` if that is too much or out of sight."
function fingerprint(@nospecialize(root::Any))::Union{UInt,Nothing}
    digest = UInt(0)
    seen = Base.IdSet{Any}()
    pending = Any[root]
    for _ in 1:MAX_FINGERPRINT_OBJECTS
        isempty(pending) && return digest
        value = pop!(pending)
        if value isa Union{String,Symbol,Module,Type} || isbits(value) || value in seen
            digest = hash(objectid(value), digest)
            continue
        end
        value isa Union{Task,IOStream,Base.LibuvStream} && return nothing
        ismutable(value) && push!(seen, value)
        if is_plain_memory(value)
            digest = hash(memory_checksum(value), digest)
        else
            push_parts!(pending, value)
        end
    end
    return nothing
end

const Storage = isdefined(Core, :Memory) ? Union{Array,Core.Memory} : Array

is_plain_memory(@nospecialize(value::Any))::Bool = value isa Storage && isbitstype(eltype(value))

function memory_checksum(@nospecialize(values::Any))::UInt32
    GC.@preserve values begin
        start = reinterpret(Ptr{UInt8}, pointer(values))::Ptr{UInt8}
        return ccall(:jl_crc32c, UInt32, (UInt32, Ptr{UInt8}, Csize_t), 0, start, sizeof(values)::Int)
    end
end

function push_parts!(pending::Vector{Any}, @nospecialize(value::Any))::Nothing
    if value isa Storage
        for index in 1:(length(value)::Int)
            isassigned(value, index)::Bool && push!(pending, value[index])
        end
    else
        for index in 1:nfields(value)
            isdefined(value, index) && push!(pending, getfield(value, index))
        end
    end
    return nothing
end
