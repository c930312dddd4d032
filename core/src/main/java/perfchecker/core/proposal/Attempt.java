package perfchecker.core.proposal;

import java.util.List;

/// One try of an agent, however it ended.
///
/// @param account the agent's own words, which nothing has checked; empty unless it finished
/// @param problems sentences about a failure, a cancel, or edits that the proposal lacks
public record Attempt(Proposal proposal, String account, List<String> problems) {}
