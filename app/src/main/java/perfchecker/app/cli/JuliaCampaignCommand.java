package perfchecker.app.cli;

import picocli.CommandLine.Command;

@Command(hidden = true)
final class JuliaCampaignCommand {
    JuliaCampaignCommand(Context context) {}
}
