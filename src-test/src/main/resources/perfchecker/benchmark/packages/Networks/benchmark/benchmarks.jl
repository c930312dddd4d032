using BenchmarkTools
using Networks

# Twenty inputs, so that the package can be made to do up to twice its usual work.
batch_of(make::F) where {F} = [make() for _ in 1:20]

ring(nodes::Int) = [[mod1(node + step, nodes) for step in (1, 2, 7)] for node in 1:nodes]

const SUITE = BenchmarkGroup()
SUITE["edge_count"] = @benchmarkable edge_count($(batch_of(() -> ring(64))))
SUITE["has_edge"] = @benchmarkable has_edge($(batch_of(() -> ring(16))))
SUITE["degrees"] = @benchmarkable degrees($(batch_of(() -> ring(500))))
SUITE["distances"] = @benchmarkable distances($(batch_of(() -> ring(300))))
SUITE["components"] = @benchmarkable components($(batch_of(() -> ring(200))))
SUITE["reversed"] = @benchmarkable reversed($(batch_of(() -> ring(100))))
SUITE["two_hops"] = @benchmarkable two_hops($(batch_of(() -> ring(100))))
SUITE["page_rank"] = @benchmarkable page_rank($(batch_of(() -> ring(200))))
SUITE["all_distances"] = @benchmarkable all_distances($(batch_of(() -> ring(30))))
SUITE["to_text"] = @benchmarkable to_text($(batch_of(() -> ring(40))))
