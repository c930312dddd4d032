# A scenario whose source is text that is not saved yet. It loads as if it were the file that it will become.
function make_case(given::Dict)::NamedTuple
    scope = Core.eval(Main, Expr(:module, true, gensym(:Draft), Expr(:block)))
    task_local_storage(() -> include_string(scope, given["text"], given["file"]), :SOURCE_PATH, given["file"])
    find_factory() = foldl(getproperty, Symbol.(split(given["factory"], '.')); init = scope)
    return Base.invokelatest(Base.invokelatest(find_factory), given["parameters"])
end
