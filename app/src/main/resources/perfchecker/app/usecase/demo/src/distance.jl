export edit_distance

"The fewest insertions, deletions and substitutions that turn `source` into `target`."
function edit_distance(source::String, target::String)
    row = collect(0:length(target))
    for (i, from) in enumerate(source)
        diagonal, row[1] = row[1], i
        for (j, to) in enumerate(target)
            substitution = diagonal + (from != to)
            diagonal = row[j + 1]
            row[j + 1] = min(substitution, diagonal + 1, row[j] + 1)
        end
    end
    return row[end]
end
