package perfchecker.app.usecase.suite;

import perfchecker.app.usecase.compare.Engine;
import perfchecker.core.Job;
import perfchecker.core.campaign.Campaign;
import perfchecker.core.usecase.Campaigns;
import perfchecker.julia.runtime.JuliaLocator;
import perfchecker.julia.runtime.MachineProbe;

/// Runs campaigns with the built-in engine.
///
/// @param afterRun keeps the cache within its limit
public record CampaignService(Engine engine, JuliaLocator locator, MachineProbe probe, Runnable afterRun)
        implements Campaigns {
    @Override
    public Campaign run(Request request, Job job) {
        try (var _ = engine.workers().turns().await(request.suite().root(), job)) {
            return new CampaignRun(this, request, job).run();
        } finally {
            afterRun.run();
        }
    }
}
