export sentence_count, syllable_count, reading_ease

"The number of sentences in `text`. A run of marks such as `?!` ends only one."
function sentence_count(text::String)
    return count(r"[.!?]+", text)
end

isvowel(letter::Char) = lowercase(letter) in ('a', 'e', 'i', 'o', 'u', 'y')

"An estimate of the syllables in English `text`: one for each run of vowels."
function syllable_count(text::String)
    syllables = 0
    after_vowel = false
    for letter in text
        vowel = isvowel(letter)
        syllables += vowel && !after_vowel
        after_vowel = vowel
    end
    return syllables
end

"The Flesch reading-ease score of `text`. Higher is easier."
function reading_ease(text::String)
    word_count = length(words(text))
    return 206.835 - 1.015 * word_count / sentence_count(text) - 84.6 * syllable_count(text) / word_count
end
