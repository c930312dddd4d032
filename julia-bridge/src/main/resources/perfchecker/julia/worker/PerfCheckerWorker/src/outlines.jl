# Finds test items and their setups in a file's syntax tree. Nothing is evaluated.

const DECLARING_MACROS = (Symbol("@testitem"), Symbol("@testmodule"), Symbol("@testsnippet"))

"A declaration that is not written as it must be."
struct Malformed <: Exception
    cause::String
end

function outline_files(request::Message)::Message
    return Message("files" => Any[outline(text) for text in request["texts"]::Vector])
end

function outline(text::String)::Message
    try
        tree = Meta.parseall(text)
        fault = syntax_fault(tree)
        fault === nothing || return fault
        return Message("declarations" => Any[describe_declaration(call) for call in declarations(tree)])
    catch error
        # Code that is nested too deeply, for one, must not cost the other files their items.
        return Message("line" => 0, "fault" => first(sprint(showerror, error), 200))
    end
end

"The parser stops at the first fault, and puts it last."
function syntax_fault(tree::Expr)::Union{Message,Nothing}
    (!isempty(tree.args) && Meta.isexpr(last(tree.args), (:error, :incomplete))) || return nothing
    detail = only(last(tree.args).args).detail
    diagnostic = detail.diagnostics[findfirst(found -> found.level === :error, detail.diagnostics)]
    before = view(codeunits(detail.source.code), 1:(diagnostic.first_byte - 1))
    return Message("line" => 1 + count(==(UInt8('\n')), before), "fault" => diagnostic.message::String)
end

"The declaring macro calls, in order. One inside a function, a condition or a test set is none."
function declarations(@nospecialize(code::Any), found::Vector{Expr} = Expr[])::Vector{Expr}
    code isa Expr || return found
    if code.head === :macrocall && code.args[1] in DECLARING_MACROS
        push!(found, code)
    elseif code.head in (:toplevel, :module, :block) || is_documented(code)
        for part in code.args
            declarations(part, found)
        end
    end
    return found
end

is_documented(code::Expr)::Bool = code.head === :macrocall && code.args[1] == GlobalRef(Core, Symbol("@doc"))

place_of(call::Expr)::LineNumberNode = call.args[2]

function describe_declaration(call::Expr)::Message
    kind = String(call.args[1]::Symbol)[2:end]
    facts = Message("kind" => kind, "line" => place_of(call).line)
    try
        (length(call.args) >= 4 && Meta.isexpr(last(call.args), :block)) ||
            throw(Malformed("it needs a name, and must end in a `begin … end` block"))
        kind == "testitem" ? describe_item!(facts, call) : describe_setup!(facts, call)
        facts["imports"] = imported_packages!(String[], last(call.args))
    catch problem
        problem isa Malformed || rethrow()
        facts["fault"] = problem.cause
    end
    return facts
end

function describe_setup!(facts::Message, call::Expr)::Nothing
    (length(call.args) == 4 && call.args[3] isa Symbol) || throw(Malformed("it takes a bare name and a block"))
    facts["name"] = String(call.args[3]::Symbol)
    return nothing
end

function describe_item!(facts::Message, call::Expr)::Nothing
    call.args[3] isa String || throw(Malformed("its name must be text in quotes, without `\$`"))
    options = item_options(call)
    options[:default_imports] isa Bool || throw(Malformed("`default_imports` must be `true` or `false`"))
    facts["name"] = call.args[3]
    facts["tags"] = listed_names(options[:tags], true, "`tags` must be a list of symbols, as in tags=[:fast]")
    facts["setups"] = listed_names(options[:setup], false, "`setup` must be a list of names, as in setup=[Data]")
    facts["default_imports"] = options[:default_imports]
    facts["skipped"] = options[:skip] === true
    return nothing
end

"The code of each keyword, with the defaults for those that are left out."
function item_options(call::Expr)::Dict{Symbol,Any}
    options = Dict{Symbol,Any}(:tags => :([]), :setup => :([]), :default_imports => true, :skip => false)
    given = Symbol[]
    for option in call.args[4:(end - 1)]
        (Meta.isexpr(option, :(=), 2) && option.args[1] isa Symbol) ||
            throw(Malformed("only `key=value` may stand between its name and its block"))
        key = option.args[1]::Symbol
        haskey(options, key) || throw(Malformed("`$key` is none of tags, setup, default_imports and skip"))
        key in given && throw(Malformed("`$key` is given twice"))
        push!(given, key)
        options[key] = option.args[2]
    end
    return options
end

function listed_names(@nospecialize(list::Any), quoted::Bool, complaint::String)::Vector{String}
    Meta.isexpr(list, :vect) || throw(Malformed(complaint))
    found = String[]
    for entry in (list::Expr).args
        name = quoted ? (entry isa QuoteNode ? entry.value : nothing) : entry
        name isa Symbol || throw(Malformed(complaint))
        push!(found, String(name))
    end
    return found
end

is_import(@nospecialize(code::Any))::Bool = Meta.isexpr(code, (:using, :import))

"The packages that code names in `using` and `import`."
function imported_packages!(found::Vector{String}, @nospecialize(code::Any))::Vector{String}
    (code isa Expr && code.head !== :quote) || return found
    for part in code.args
        if is_import(code)
            while part isa Expr
                part = first(part.args)
            end
            part isa Symbol && part !== :. && push!(found, String(part))
        else
            imported_packages!(found, part)
        end
    end
    return found
end
