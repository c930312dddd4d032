# Serves the notebook that the argument names. PlutoServer.java is the other side.

"Starts on a line of its own, since other output may have been cut short."
function report(kind::String, text::Any = "")::Nothing
    print("\nPERFCHECKER_PLUTO $kind $text\n")
    flush(stdout)
    return nothing
end

const SECRET = readline(stdin)

report("stage", "Loading Pluto")
import Pluto

# Otherwise Pluto downloads the registries at every start, unasked.
Pluto.PkgCompat._updated_registries_compat[] = true

function start_server()::Pluto.ServerSession
    options = Pluto.Configuration.from_flat_kwargs(;
        host = "127.0.0.1",
        port_hint = 0,
        launch_browser = false,
        dismiss_update_notification = true,
        enable_ai_editor_features = false,
        # Otherwise Pluto would overwrite what the user saves in another editor.
        auto_reload_from_file = true,
        on_event = event -> event isa Pluto.ServerStartEvent ? report("port", event.port) : nothing,
    )
    session = Pluto.ServerSession(; secret = SECRET, options)
    Pluto.run!(session)
    return session
end

"Pluto has no event for a notebook that is moved."
function report_moves(notebook::Pluto.Notebook)::Timer
    known = Ref(notebook.path)
    return Timer(0.5; interval = 0.5) do _
        notebook.path == known[] || report("file", notebook.path)
        known[] = notebook.path
    end
end

function serve(file::String)::Nothing
    report("stage", "Starting the server")
    session = start_server()
    report("stage", "Opening the notebook")
    notebook = Pluto.SessionActions.open(session, file; run_async = true)
    moves = report_moves(notebook)
    report("ready", notebook.notebook_id)

    readline(stdin)
    @sync for running in collect(values(session.notebooks))
        # The end of a notebook's process closes the input of its jobs, which cancels them.
        @async try
            Pluto.SessionActions.shutdown(session, running; verbose = false)
        catch failure
            showerror(stderr, failure)
        end
    end
    close(moves)
    report("stopped")
    read(stdin)
    return nothing
end

serve(only(ARGS))
