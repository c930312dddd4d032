module Texts

export has_prefix, checksum, vowels, search, parse_sum, reverse_bytes, split_words, word_counts, build_string,
       edit_distance

"""
Apply `kernel` to the first `count` inputs of `batch`, and return its result for the first one.

The inputs are alike but distinct, so the cost is proportional to `count` whatever the kernel does.
"""
@noinline function over(kernel::F, batch::Vector, count::Int) where {F}
    for i in count:-1:2
        Base.donotdelete(kernel(batch[i]))
    end
    return kernel(batch[1])
end

@noinline has_prefix_kernel(text::String) = startswith(text, "the quick brown")

@noinline function checksum_kernel(text::String)
    state = 0xcbf29ce484222325
    for byte in codeunits(text)
        state = xor(state, byte) * 0x00000100000001b3
    end
    return state
end

@noinline vowels_kernel(text::String) = count(in(('a', 'e', 'i', 'o', 'u')), text)

@noinline search_kernel(text::String) = findfirst("needle", text)

@noinline parse_sum_kernel(fields::Vector{String}) = sum(field -> parse(Float64, field), fields)

@noinline reverse_bytes_kernel(bytes::Vector{UInt8}) = reverse!(bytes)

@noinline split_words_kernel(text::String) = split(text)

@noinline function word_counts_kernel(text::String)
    counts = Dict{String,Int}()
    for word in eachsplit(text)
        key = String(word)
        counts[key] = get(counts, key, 0) + 1
    end
    return counts
end

@noinline function build_string_kernel(numbers::Vector{Int})
    buffer = IOBuffer()
    for number in numbers
        print(buffer, number, ',')
    end
    return String(take!(buffer))
end

@noinline function edit_distance_kernel((one, other)::NTuple{2,String})
    previous = collect(0:length(other))
    for (i, a) in enumerate(one)
        current = similar(previous)
        current[1] = i
        for (j, b) in enumerate(other)
            current[j + 1] = min(previous[j + 1] + 1, current[j] + 1, previous[j] + (a != b))
        end
        previous = current
    end
    return previous[end]
end

has_prefix(batch::Vector) = over(has_prefix_kernel, batch, 10)
checksum(batch::Vector) = over(checksum_kernel, batch, 10)
vowels(batch::Vector) = over(vowels_kernel, batch, 10)
search(batch::Vector) = over(search_kernel, batch, 10)
parse_sum(batch::Vector) = over(parse_sum_kernel, batch, 10)
reverse_bytes(batch::Vector) = over(reverse_bytes_kernel, batch, 10)
split_words(batch::Vector) = over(split_words_kernel, batch, 10)
word_counts(batch::Vector) = over(word_counts_kernel, batch, 10)
build_string(batch::Vector) = over(build_string_kernel, batch, 10)
edit_distance(batch::Vector) = over(edit_distance_kernel, batch, 10)

# As in many packages, the machine code is laid out once, when the package is built.
for operation in (has_prefix, checksum, vowels, search, split_words, word_counts)
    precompile(operation, (Vector{String},))
end
precompile(parse_sum, (Vector{Vector{String}},))
precompile(reverse_bytes, (Vector{Vector{UInt8}},))
precompile(build_string, (Vector{Vector{Int}},))
precompile(edit_distance, (Vector{NTuple{2,String}},))

end
