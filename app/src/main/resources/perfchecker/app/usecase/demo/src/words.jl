export words, word_counts

"The words of `text`, without punctuation."
words(text::String) = split(text, !isletter; keepempty = false)

"How often each word occurs in `text`, ignoring case."
function word_counts(text::String)
    counts = Dict{String,Int}()
    for word in words(text)
        key = lowercase(word)
        counts[key] = get(counts, key, 0) + 1
    end
    return counts
end
