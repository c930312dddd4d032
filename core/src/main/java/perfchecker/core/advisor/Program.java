package perfchecker.core.advisor;

import java.util.List;

/// A provider that runs on this computer.
///
/// @param directory where it starts; empty for a folder that holds nothing
public record Program(String command, List<String> arguments, String directory) {}
