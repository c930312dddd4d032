# Makes the packages of the active project available, keeping the versions that its manifest has already.
import Pkg

Pkg.resolve()
Pkg.instantiate()
