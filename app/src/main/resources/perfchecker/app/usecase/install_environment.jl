# Makes the packages of the active project available, keeping the versions that its manifest has already.
# The packages named as arguments are first brought to a version 1.
import Pkg

foreach(name -> Pkg.add(; name, version = "1"), ARGS)
Pkg.resolve()
Pkg.instantiate()
