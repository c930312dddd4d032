package perfchecker.app.usecase.instrument;

import perfchecker.app.usecase.Toolbox;
import perfchecker.app.usecase.suite.CampaignService;
import perfchecker.core.usecase.Campaigns;
import perfchecker.core.usecase.Instruments;
import perfchecker.core.usecase.Machines;
import perfchecker.core.usecase.Network;
import perfchecker.core.usecase.Providers;
import perfchecker.core.usecase.Runtimes;
import perfchecker.julia.cache.CacheTrimmer;
import perfchecker.julia.runtime.MachineProbe;

/// Builds the instruments' use cases.
public record InstrumentService(Toolbox tools) implements Instruments {
    @Override
    public Runtimes runtimes() {
        return new InstalledRuntimes(tools.locator(), tools.engine().julia());
    }

    @Override
    public Campaigns campaigns() {
        Runnable trimCache = () ->
                new CacheTrimmer(tools.folders()).trim(tools.settings().load().cacheLimitBytes());
        return new CampaignService(tools.engine(), tools.locator(), probe(), trimCache);
    }

    @Override
    public Network network() {
        return new IsolatedCommands(tools.engine().isolation());
    }

    @Override
    public Providers providers() {
        return new ProviderRuns(tools.supervisor(), tools.engine().julia());
    }

    @Override
    public Machines machines() {
        return new ThisMachine(tools.engine(), tools.locator(), probe());
    }

    private MachineProbe probe() {
        return new MachineProbe(tools.supervisor(), tools.folders());
    }
}
