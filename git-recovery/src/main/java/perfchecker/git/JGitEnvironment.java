package perfchecker.git;

import java.io.File;
import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.eclipse.jgit.lib.Config;
import org.eclipse.jgit.lib.ConfigConstants;
import org.eclipse.jgit.storage.file.FileBasedConfig;
import org.eclipse.jgit.storage.file.FileRepositoryBuilder;
import org.eclipse.jgit.util.FS;
import org.eclipse.jgit.util.SystemReader;
import perfchecker.core.OperatingSystem;
import perfchecker.core.settings.UserFolders;

/// How JGit sees this machine. Left alone it starts `git` to find the system configuration, times the file
/// system for seconds with probe files in `.git`, and saves the result in the user's home.
final class JGitEnvironment extends SystemReader.Delegate {
    /// That of the coarsest file system. Overstating it only makes JGit reread a file that has just changed.
    private static final Duration TIMESTAMP_RESOLUTION = Duration.ofSeconds(2);

    static {
        FS.DETECTED.setUserHome(UserFolders.home().toFile());
        FS.DETECTED.setGitSystemConfig(variable("GIT_CONFIG_SYSTEM").orElseGet(JGitEnvironment::usualSystemConfig));
        SystemReader.setInstance(new JGitEnvironment(SystemReader.getInstance()));
    }

    private JGitEnvironment(SystemReader standard) {
        super(standard);
    }

    /// The one way to a repository, so that none is opened before this environment is in place.
    static FileRepositoryBuilder repositoryBuilder() {
        return new FileRepositoryBuilder();
    }

    @Override
    public FileBasedConfig openUserConfig(Config parent, FS fs) {
        Optional<File> named = variable("GIT_CONFIG_GLOBAL");
        if (named.isPresent()) {
            return new UserConfig(parent, named.get(), fs);
        }
        File xdgFile = getXdgConfigDirectory(fs).resolve("git/config").toFile();
        return new UserConfig(new FileBasedConfig(parent, xdgFile, fs), new File(fs.userHome(), ".gitconfig"), fs);
    }

    private static File usualSystemConfig() {
        if (OperatingSystem.CURRENT == OperatingSystem.WINDOWS) {
            String programs = Objects.requireNonNullElse(System.getenv("ProgramFiles"), "C:/Program Files");
            return new File(programs, "Git/etc/gitconfig");
        }
        return new File("/etc/gitconfig");
    }

    private static Optional<File> variable(String name) {
        return Optional.ofNullable(System.getenv(name))
                .filter(value -> !value.isEmpty())
                .map(File::new);
    }

    /// Answers for every file system as if JGit had timed it already.
    private static final class UserConfig extends FileBasedConfig {
        UserConfig(Config parent, File file, FS fs) {
            super(parent, file, fs);
        }

        @Override
        public long getTimeUnit(String section, String subsection, String name, long fallback, TimeUnit unit) {
            return section.equals(ConfigConstants.CONFIG_FILESYSTEM_SECTION)
                    ? unit.convert(TIMESTAMP_RESOLUTION)
                    : super.getTimeUnit(section, subsection, name, fallback, unit);
        }
    }
}
