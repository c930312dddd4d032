package perfchecker.app.usecase;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import perfchecker.core.AtomicFiles;
import perfchecker.core.FileProblems;
import perfchecker.core.Folders;
import perfchecker.core.UserError;
import perfchecker.core.json.Toml;
import perfchecker.core.judge.JudgeRequest;
import perfchecker.core.settings.UserFolders;
import perfchecker.core.source.PackageFolder;
import perfchecker.core.usecase.CreateDemo;
import perfchecker.git.NewRepository;
import tools.jackson.databind.JsonNode;

/// Makes the example package by replaying the commits of `demo/history.toml`.
public final class DemoPackage implements CreateDemo {
    private final Path folder;

    public DemoPackage(UserFolders folders) {
        folder = folders.cache().resolve("demo", "TextStats");
    }

    @Override
    public JudgeRequest create() {
        try {
            JsonNode history = Toml.parse(resource("history.toml"), "The example's history");
            if (!isPresent()) {
                build(history);
            }
            String baseline = history.path("baseline").stringValue();
            Path root = PackageFolder.locate(folder);
            return new JudgeRequest(root, baseline, List.of(), null);
        } catch (IOException e) {
            throw new UserError(
                    "Cannot create the example package at " + folder + ": " + FileProblems.describe(e)
                            + ". If that folder exists, remove it.",
                    e);
        }
    }

    private boolean isPresent() {
        return Files.isDirectory(folder.resolve(".git"));
    }

    private void build(JsonNode history) throws IOException {
        Path draft = Files.createDirectories(AtomicFiles.temporarySibling(folder));
        try {
            try (NewRepository repository = NewRepository.init(draft)) {
                for (JsonNode commit : history.path("commits")) {
                    replay(commit, draft, repository);
                }
            }
            Files.move(draft, folder, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            // Another process may have been quicker.
            if (!isPresent()) {
                throw e;
            }
        } finally {
            Folders.delete(draft);
        }
    }

    private static void replay(JsonNode commit, Path draft, NewRepository repository) throws IOException {
        for (JsonNode path : commit.path("add")) {
            AtomicFiles.writeString(draft.resolve(path.stringValue()), resource(path.stringValue()));
        }
        for (JsonNode edit : commit.path("edits")) {
            Path file = draft.resolve(edit.path("file").stringValue());
            String text = Files.readString(file);
            String old = edit.path("old").stringValue();
            if (!text.contains(old)) {
                throw new IllegalStateException("The example's history edits text that " + file + " lacks: " + old);
            }
            Files.writeString(file, text.replace(old, edit.path("new").stringValue()));
        }
        repository.commitAll(
                commit.path("message").stringValue(),
                Instant.parse(commit.path("time").stringValue()));
        if (commit.has("tag")) {
            repository.tag(commit.path("tag").stringValue());
        }
    }

    private static String resource(String path) throws IOException {
        try (InputStream in = Objects.requireNonNull(DemoPackage.class.getResourceAsStream("demo/" + path), path)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        }
    }
}
