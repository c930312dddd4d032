module Networks

export edge_count, has_edge, degrees, distances, components, reversed, two_hops, page_rank, all_distances, to_text

"For each node, the nodes that its edges lead to."
const Graph = Vector{Vector{Int}}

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

function root!(parent::Vector{Int}, node::Int)
    while parent[node] != node
        parent[node] = parent[parent[node]]
        node = parent[node]
    end
    return node
end

@noinline edge_count_kernel(graph::Graph) = sum(length, graph)

@noinline has_edge_kernel(graph::Graph) = 9 in graph[2]

@noinline degrees_kernel(graph::Graph) = map(length, graph)

@noinline function distances_kernel(graph::Graph)
    distance = fill(-1, length(graph))
    distance[1] = 0
    queue = [1]
    while !isempty(queue)
        node = popfirst!(queue)
        for next in graph[node]
            distance[next] >= 0 && continue
            distance[next] = distance[node] + 1
            push!(queue, next)
        end
    end
    return distance
end

@noinline function components_kernel(graph::Graph)
    parent = collect(eachindex(graph))
    for node in eachindex(graph), next in graph[node]
        parent[root!(parent, node)] = root!(parent, next)
    end
    return count(node -> parent[node] == node, eachindex(graph))
end

@noinline function reversed_kernel(graph::Graph)
    incoming = [Int[] for _ in graph]
    for node in eachindex(graph), next in graph[node]
        push!(incoming[next], node)
    end
    return incoming
end

@noinline function two_hops_kernel(graph::Graph)
    reached = Set{Int}()
    for node in 1:20, next in graph[node]
        union!(reached, graph[next])
    end
    return reached
end

@noinline function page_rank_kernel(graph::Graph)
    rank = fill(1 / length(graph), length(graph))
    for _ in 1:10
        passed = fill(0.15 / length(graph), length(graph))
        for node in eachindex(graph), next in graph[node]
            passed[next] += 0.85 * rank[node] / length(graph[node])
        end
        rank = passed
    end
    return rank
end

@noinline function all_distances_kernel(graph::Graph)
    distance = fill(length(graph), length(graph), length(graph))
    for node in eachindex(graph), next in graph[node]
        distance[node, next] = 1
    end
    for via in eachindex(graph), to in eachindex(graph), from in eachindex(graph)
        distance[from, to] = min(distance[from, to], distance[from, via] + distance[via, to])
    end
    return distance
end

@noinline function to_text_kernel(graph::Graph)
    text = IOBuffer()
    for node in eachindex(graph), next in graph[node]
        println(text, node, " -> ", next)
    end
    return String(take!(text))
end

edge_count(batch::Vector) = over(edge_count_kernel, batch, 10)
has_edge(batch::Vector) = over(has_edge_kernel, batch, 10)
degrees(batch::Vector) = over(degrees_kernel, batch, 10)
distances(batch::Vector) = over(distances_kernel, batch, 10)
components(batch::Vector) = over(components_kernel, batch, 10)
reversed(batch::Vector) = over(reversed_kernel, batch, 10)
two_hops(batch::Vector) = over(two_hops_kernel, batch, 10)
page_rank(batch::Vector) = over(page_rank_kernel, batch, 10)
all_distances(batch::Vector) = over(all_distances_kernel, batch, 10)
to_text(batch::Vector) = over(to_text_kernel, batch, 10)

end
