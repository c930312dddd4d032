"Statistics on plain text."
module TextStats

include("words.jl")

end
