export wrap_lines

"Break `text` between words into lines of at most `width` characters."
function wrap_lines(text::String, width::Int)
    wrapped = IOBuffer()
    column = 0
    for word in eachsplit(text)
        if column > 0
            fits = column + 1 + length(word) <= width
            print(wrapped, fits ? ' ' : '\n')
            column = fits ? column + 1 : 0
        end
        print(wrapped, word)
        column += length(word)
    end
    return String(take!(wrapped))
end
