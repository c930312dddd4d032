using TextStats

# Each paragraph has 3 sentences and 24 words.
sample_text(parameters::Dict) = repeat(
    "The river rose during the night. Nobody in the village had seen it so high before! " *
    "Would the old bridge still stand by morning? ",
    parameters["paragraphs"],
)

words_case(parameters::Dict) = (
    prepare = () -> sample_text(parameters),
    operation = words,
    verify = (text, found) -> length(found) == 24 * parameters["paragraphs"] && found[end] == "morning",
)

word_counts_case(parameters::Dict) = (
    prepare = () -> sample_text(parameters),
    operation = word_counts,
    verify = (text, counts) -> counts["the"] == 4 * parameters["paragraphs"],
)

sentence_count_case(parameters::Dict) = (
    prepare = () -> sample_text(parameters),
    operation = sentence_count,
    verify = (text, sentences) -> sentences == 3 * parameters["paragraphs"],
)

syllable_count_case(parameters::Dict) = (
    prepare = () -> sample_text(parameters),
    operation = syllable_count,
    verify = (text, syllables) -> syllables == 35 * parameters["paragraphs"],
)

edit_distance_case(parameters::Dict) = (
    prepare = () -> (sample_text(parameters), replace(sample_text(parameters), "river" => "rover")),
    operation = ((source, target),) -> edit_distance(source, target),
    verify = (texts, distance) -> distance == parameters["paragraphs"],
)

wrap_lines_case(parameters::Dict) = (
    prepare = () -> (text = sample_text(parameters), width = parameters["width"]),
    operation = input -> wrap_lines(input.text, input.width),
    verify = (input, wrapped) ->
        replace(wrapped, '\n' => ' ') == strip(input.text) &&
        all(line -> length(line) <= input.width, eachsplit(wrapped, '\n')),
)
