using Networks

# Twenty inputs, so that the package can be made to do up to twice its usual work.
batch_of(make::F) where {F} = [make() for _ in 1:20]

ring(nodes::Int) = [[mod1(node + step, nodes) for step in (1, 2, 7)] for node in 1:nodes]

edge_count_case(_::Dict) = (
    prepare = () -> batch_of(() -> ring(64)),
    operation = edge_count,
    verify = (batch, result) -> result == 192,
)

has_edge_case(_::Dict) = (
    prepare = () -> batch_of(() -> ring(16)),
    operation = has_edge,
    verify = (batch, result) -> result,
)

degrees_case(_::Dict) = (
    prepare = () -> batch_of(() -> ring(500)),
    operation = degrees,
    verify = (batch, result) -> result == fill(3, 500),
)

distances_case(_::Dict) = (
    prepare = () -> batch_of(() -> ring(300)),
    operation = distances,
    verify = (batch, result) -> result[2] == 1 && minimum(result) == 0,
)

components_case(_::Dict) = (
    prepare = () -> batch_of(() -> ring(200)),
    operation = components,
    verify = (batch, result) -> result == 1,
)

reversed_case(_::Dict) = (
    prepare = () -> batch_of(() -> ring(100)),
    operation = reversed,
    verify = (batch, result) -> sum(length, result) == 300 && 1 in result[2],
)

two_hops_case(_::Dict) = (
    prepare = () -> batch_of(() -> ring(100)),
    operation = two_hops,
    verify = (batch, result) -> 3 in result && !(90 in result),
)

page_rank_case(_::Dict) = (
    prepare = () -> batch_of(() -> ring(200)),
    operation = page_rank,
    verify = (batch, result) -> abs(sum(result) - 1) < 1e-9,
)

all_distances_case(_::Dict) = (
    prepare = () -> batch_of(() -> ring(30)),
    operation = all_distances,
    verify = (batch, result) -> result[1, 4] == 2,
)

to_text_case(_::Dict) = (
    prepare = () -> batch_of(() -> ring(40)),
    operation = to_text,
    verify = (batch, result) -> startswith(result, "1 -> 2\n"),
)
