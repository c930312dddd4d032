using Texts

# Twenty inputs, so that the package can be made to do up to twice its usual work.
batch_of(make::F) where {F} = [make() for _ in 1:20]

prose(sentences::Int) = repeat("the quick brown fox jumps over the lazy dog again ", sentences)

decimals(count::Int) = [string(i, ".25") for i in 1:count]

has_prefix_case(_::Dict) = (
    prepare = () -> batch_of(() -> prose(1)),
    operation = has_prefix,
    verify = (batch, result) -> result,
)

checksum_case(_::Dict) = (
    prepare = () -> batch_of(() -> prose(4)),
    operation = checksum,
    verify = (batch, result) -> result == 0xdf3e480d7cb15da5,
)

vowels_case(_::Dict) = (
    prepare = () -> batch_of(() -> prose(20)),
    operation = vowels,
    verify = (batch, result) -> result == 14 * 20,
)

search_case(_::Dict) = (
    prepare = () -> batch_of(() -> prose(40) * "needle"),
    operation = search,
    verify = (batch, result) -> result == 2001:2006,
)

parse_sum_case(_::Dict) = (
    prepare = () -> batch_of(() -> decimals(40)),
    operation = parse_sum,
    verify = (batch, result) -> result == 830.0,
)

reverse_bytes_case(_::Dict) = (
    prepare = () -> batch_of(() -> Vector{UInt8}(prose(40))),
    operation = reverse_bytes,
    verify = (batch, result) -> result[end] == UInt8('t') && result[1] == UInt8(' '),
)

split_words_case(_::Dict) = (
    prepare = () -> batch_of(() -> prose(20)),
    operation = split_words,
    verify = (batch, result) -> length(result) == 200,
)

word_counts_case(_::Dict) = (
    prepare = () -> batch_of(() -> prose(20)),
    operation = word_counts,
    verify = (batch, result) -> length(result) == 9 && result["the"] == 40,
)

build_string_case(_::Dict) = (
    prepare = () -> batch_of(() -> collect(1:100)),
    operation = build_string,
    verify = (batch, result) -> startswith(result, "1,2,") && endswith(result, ",100,"),
)

edit_distance_case(_::Dict) = (
    prepare = () -> batch_of(() -> (prose(3), "oh, " * prose(3))),
    operation = edit_distance,
    verify = (batch, result) -> result == 4,
)
