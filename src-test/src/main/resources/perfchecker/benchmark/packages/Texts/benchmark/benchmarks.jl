using BenchmarkTools
using Texts

# Twenty inputs, so that the package can be made to do up to twice its usual work.
batch_of(make::F) where {F} = [make() for _ in 1:20]

prose(sentences::Int) = repeat("the quick brown fox jumps over the lazy dog again ", sentences)

decimals(count::Int) = [string(i, ".25") for i in 1:count]

const SUITE = BenchmarkGroup()
SUITE["has_prefix"] = @benchmarkable has_prefix($(batch_of(() -> prose(1))))
SUITE["checksum"] = @benchmarkable checksum($(batch_of(() -> prose(4))))
SUITE["vowels"] = @benchmarkable vowels($(batch_of(() -> prose(20))))
SUITE["search"] = @benchmarkable search($(batch_of(() -> prose(40) * "needle")))
SUITE["parse_sum"] = @benchmarkable parse_sum($(batch_of(() -> decimals(40))))
SUITE["reverse_bytes"] =
    @benchmarkable reverse_bytes(batch) setup = (batch = batch_of(() -> Vector{UInt8}(prose(40)))) evals = 1
SUITE["split_words"] = @benchmarkable split_words($(batch_of(() -> prose(20))))
SUITE["word_counts"] = @benchmarkable word_counts($(batch_of(() -> prose(20))))
SUITE["build_string"] = @benchmarkable build_string($(batch_of(() -> collect(1:100))))
SUITE["edit_distance"] = @benchmarkable edit_distance($(batch_of(() -> (prose(3), "oh, " * prose(3)))))
