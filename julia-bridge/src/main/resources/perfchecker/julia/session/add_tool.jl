# Started as `julia --project=FOLDER add_tool.jl NAME VERSION`. An empty version means the newest.
import Pkg

name, version = ARGS
isempty(version) ? Pkg.add(name) : Pkg.add(; name, version)
Pkg.instantiate()
