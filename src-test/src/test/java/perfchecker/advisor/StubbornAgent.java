package perfchecker.advisor;

import java.lang.reflect.Proxy;
import java.lang.reflect.RecordComponent;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import perfchecker.core.AtomicFiles;
import perfchecker.core.advisor.AdvisorConfig;
import perfchecker.core.advisor.Connection;
import perfchecker.core.advisor.Deadline;
import perfchecker.core.advisor.Ending;
import perfchecker.core.advisor.Offer;
import perfchecker.core.advisor.Prompt;
import perfchecker.core.advisor.Provider;
import perfchecker.core.advisor.ProviderFailure;
import perfchecker.core.advisor.Reply;
import perfchecker.core.json.Json;
import perfchecker.core.usecase.Advisor;
import perfchecker.core.usecase.UseCases;

/// Edits a file, times out, and cannot be ended until the test lets it. No real process can be made to survive a kill.
final class StubbornAgent implements Provider {
    volatile boolean ends;
    volatile Path edited;

    @Override
    public Offer discover(Deadline deadline) {
        List<Offer.Tool> tools = Stream.of("advise", "implement")
                .map(name -> new Offer.Tool(name, "", Json.object(), Json.object()))
                .toList();
        return new Offer(Json.object(), tools, List.of());
    }

    @Override
    public Reply ask(Prompt prompt, Deadline deadline) {
        edited = prompt.workspace().resolve("notes.md");
        AtomicFiles.writeString(edited, "Half done");
        throw new ProviderFailure(Ending.TIMEOUT, "No answer in time.");
    }

    @Override
    public boolean stop() {
        return ends;
    }

    /// The same use cases, except that every connection leads to this agent.
    UseCases in(UseCases real) throws ReflectiveOperationException {
        Object advisor = Proxy.newProxyInstance(
                Advisor.class.getClassLoader(),
                new Class<?>[] {Advisor.class},
                (_, method, arguments) -> method.getName().equals("connect")
                        ? new Connection((AdvisorConfig) arguments[0], this)
                        : method.invoke(real.advisor(), arguments));
        var parts = new ArrayList<Object>();
        for (RecordComponent part : UseCases.class.getRecordComponents()) {
            parts.add(
                    part.getType() == Advisor.class
                            ? advisor
                            : part.getAccessor().invoke(real));
        }
        return (UseCases) UseCases.class.getConstructors()[0].newInstance(parts.toArray());
    }
}
