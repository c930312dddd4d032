package perfchecker.julia.runtime;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import perfchecker.core.UserError;
import perfchecker.core.json.Json;
import tools.jackson.databind.JsonNode;

/// The channels that juliaup has installed, read from its own list: `julia +channel` may download a missing one.
final class JuliaupChannels {
    private final Path folder;
    private final JsonNode list;

    JuliaupChannels(Path folder) {
        Path file = folder.resolve("juliaup.json");
        this.folder = folder;
        this.list = Files.isRegularFile(file) ? Json.read(file) : Json.object();
    }

    /// Those of all channels that are a program and no more.
    List<Path> programs() {
        return list.path("InstalledChannels")
                .valueStream()
                .filter(channel -> channel.path("Args").isEmpty())
                .flatMap(channel -> placeOf(channel).stream())
                .flatMap(place -> JuliaCandidates.at(place).stream())
                .toList();
    }

    /// Empty if no channel has the name.
    Optional<Path> program(String name) {
        JsonNode named = list.path("InstalledChannels").path(name);
        JsonNode channel =
                named.has("Target") ? list.path("InstalledChannels").path(Json.text(named, "Target")) : named;
        if (!named.path("Args").isEmpty() || !channel.path("Args").isEmpty()) {
            throw new UserError(
                    "The juliaup channel " + name
                            + " gives Julia arguments of its own, which workers cannot take. Give the path of its Julia instead.");
        }
        return placeOf(channel);
    }

    private Optional<Path> placeOf(JsonNode channel) {
        JsonNode installation =
                channel.has("Path") ? channel : list.path("InstalledVersions").path(Json.text(channel, "Version"));
        return Stream.of(
                        Json.text(channel, "Command"),
                        Json.text(installation, "BinaryPath"),
                        Json.text(installation, "Path"))
                .filter(path -> !path.isEmpty())
                .findFirst()
                .map(path -> folder.resolve(path).normalize());
    }
}
