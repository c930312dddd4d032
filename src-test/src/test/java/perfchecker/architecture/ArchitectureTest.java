package perfchecker.architecture;

import static com.tngtech.archunit.core.domain.JavaCall.Predicates.target;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.equivalentTo;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.core.domain.properties.HasName.Predicates.name;
import static com.tngtech.archunit.core.domain.properties.HasOwner.Predicates.With.owner;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import org.junit.jupiter.api.Test;

/// The boundaries inside and between modules that Maven's dependencies cannot enforce.
class ArchitectureTest {
    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages(
                    "perfchecker.core",
                    "perfchecker.julia",
                    "perfchecker.git",
                    "perfchecker.mcp",
                    "perfchecker.charts",
                    "perfchecker.app");

    private static final DescribedPredicate<JavaClass> CONTROLS = resideInAnyPackage(
            "javafx.scene..",
            "javafx.stage..",
            "atlantafx..",
            "io.fair_acc..",
            "org.fxmisc..",
            "org.kordamp..",
            "perfchecker.charts..");

    private static final DescribedPredicate<JavaClass> WINDOW =
            CONTROLS.or(resideInAnyPackage("javafx..", "perfchecker.app.window.."));

    @Test
    void coreNeedsOnlyTheJdkAndJackson() {
        classes()
                .that()
                .resideInAPackage("perfchecker.core..")
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage("perfchecker.core..", "java..", "javax.xml..", "tools.jackson..", "org.jspecify..")
                .because("every module builds on core, and its logic is tested without a display, Git or Julia")
                .check(PRODUCT);
    }

    @Test
    void coreKnowsNoProcesses() {
        noClasses()
                .that()
                .resideInAPackage("perfchecker.core..")
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(Process.class, ProcessBuilder.class, ProcessHandle.class)
                .because("reading or judging saved evidence must never run anything")
                .check(PRODUCT);
    }

    @Test
    void onlyGitRecoveryUsesJGit() {
        noClasses()
                .that()
                .resideOutsideOfPackage("perfchecker.git..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("org.eclipse.jgit..")
                .because("JGit writes into the repository and the user's home unless set up as it is there")
                .check(PRODUCT);
    }

    @Test
    void onlyTheSupervisorStartsProcesses() {
        noClasses()
                .that()
                .resideOutsideOfPackage("perfchecker.julia.process")
                .and()
                .doNotHaveFullyQualifiedName("perfchecker.git.IndexReader")
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(ProcessBuilder.class)
                .orShould()
                .callMethodWhere(target(owner(equivalentTo(Runtime.class))).and(target(name("exec"))))
                .because("no child may outlive the app; the `git` that expands an index ends at once by itself")
                .check(PRODUCT);
    }

    @Test
    void commandsAndUseCasesKnowNoWindow() {
        noClasses()
                .that()
                .resideInAnyPackage("perfchecker.app.cli..", "perfchecker.app.usecase..")
                .should()
                .dependOnClassesThat(WINDOW)
                .because("the command line must run without a display, and start without loading JavaFX")
                .check(PRODUCT);
    }

    @Test
    void theWindowActsThroughTheUseCases() {
        noClasses()
                .that()
                .resideInAPackage("perfchecker.app.window..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(
                        "perfchecker.julia..",
                        "perfchecker.git..",
                        "perfchecker.mcp..",
                        "perfchecker.app.usecase..",
                        "perfchecker.app.cli..")
                .because("the window and the command line must give the same answers, from the interfaces in core")
                .check(PRODUCT);
    }

    @Test
    void viewModelsKnowNoControls() {
        noClasses()
                .that()
                .haveNameMatching(".*ViewModel(\\$.*)?")
                .should()
                .dependOnClassesThat(CONTROLS)
                .because("views only bind, so that what a screen says can be tested without a window")
                .check(PRODUCT);
    }
}
