# Makes the packages of the active project available, keeping the versions that its manifest has already.
# The packages given as arguments, each as `Name@versions`, are added first.
import Pkg

for (name, version) in split.(ARGS, '@')
    Pkg.add(; name = String(name), version = String(version))
end
Pkg.resolve()
Pkg.instantiate()
