package perfchecker.packaging;

import java.io.IOException;
import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassFileVersion;
import java.lang.classfile.ClassHierarchyResolver;
import java.lang.classfile.ClassModel;
import java.lang.classfile.ClassTransform;
import java.lang.classfile.CodeTransform;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;

/// Gives a jar that was compiled for Java 5, as picocli's is, the stack maps of later class files. Its code stays
/// the same. Without them, the JVM keeps a class and all that extend it out of the start-up cache.
final class OldClasses {
    private OldClasses() {}

    static void addStackMaps(Path jar) throws IOException {
        var renewed = new HashMap<String, byte[]>();
        try (var loader = new URLClassLoader(new URL[] {jar.toUri().toURL()});
                var archive = new JarFile(jar.toFile())) {
            ClassFile files = ClassFile.of(
                    ClassFile.StackMapsOption.GENERATE_STACK_MAPS,
                    ClassFile.ClassHierarchyResolverOption.of(ClassHierarchyResolver.ofClassLoading(loader)));
            for (JarEntry entry : archive.stream()
                    .filter(one -> one.getName().endsWith(".class"))
                    .toList()) {
                ClassModel model = files.parse(archive.getInputStream(entry).readAllBytes());
                if (model.majorVersion() < ClassFile.JAVA_6_VERSION) {
                    renewed.put(entry.getName(), files.transformClass(model, renewal()));
                }
            }
        }
        try (FileSystem archive = FileSystems.newFileSystem(jar)) {
            for (Map.Entry<String, byte[]> entry : renewed.entrySet()) {
                Files.write(archive.getPath(entry.getKey()), entry.getValue());
            }
        }
    }

    /// Copying a method's code has its stack maps generated.
    private static ClassTransform renewal() {
        ClassTransform version = (builder, element) -> builder.with(
                element instanceof ClassFileVersion ? ClassFileVersion.of(ClassFile.JAVA_8_VERSION, 0) : element);
        return version.andThen(ClassTransform.transformingMethodBodies(CodeTransform.ACCEPT_ALL));
    }
}
