package dev.earshot;

import static com.tngtech.archunit.core.domain.JavaModifier.SYNTHETIC;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaField;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.lang.invoke.MethodHandle;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import org.jspecify.annotations.NullMarked;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArchitectureTest {
    private static final String FRONT_DOOR = "Earshot";

    /** From the bottom up. A part may import only the layers below its own. */
    private static final List<Set<String>> LAYERS = List.of(
            Set.of("common"),
            Set.of("bus", "message"),
            Set.of("entity", "protocol"),
            Set.of("game"),
            Set.of("script"),
            Set.of(FRONT_DOOR),
            Set.of("server", "client"),
            Set.of("cluster", "recording", "tools"),
            Set.of("cli"));

    private static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("dev.earshot");

    @Test
    void importsPointOneWay() {
        var faults = new ArrayList<String>();
        for (JavaClass from : CLASSES) {
            for (var dependency : from.getDirectDependenciesFromSelf()) {
                JavaClass to = dependency.getTargetClass();
                if (to.getPackageName().startsWith("dev.earshot")
                        && !part(to).equals(part(from))
                        && layer(to) >= layer(from)) {
                    faults.add(dependency.getDescription());
                }
            }
        }
        assertThat(faults).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "org.graalvm.., dev.earshot.script..",
        "com.oracle.., dev.earshot.script..",
        "io.netty.., dev.earshot.server..",
        "io.nats.., dev.earshot.cluster..",
        "picocli.., dev.earshot.cli.."
    })
    void aLibraryIsSeenByOnePartOnly(String library, String part) {
        noClasses()
                .that()
                .resideOutsideOfPackage(part)
                .should()
                .dependOnClassesThat()
                .resideInAPackage(library)
                .check(CLASSES);
    }

    @Test
    void everyPackageIsNullMarked() {
        assertThat(CLASSES.stream().map(JavaClass::getPackage).distinct())
                .allSatisfy(each -> assertThat(each.isAnnotatedWith(NullMarked.class))
                        .as(each.getName())
                        .isTrue());
    }

    @Test
    void nothingStaticCanChange() {
        var changeable = CLASSES.stream()
                .flatMap(type -> type.getFields().stream())
                .filter(field -> !field.getModifiers().contains(SYNTHETIC))
                .map(JavaField::reflect)
                .filter(field -> Modifier.isStatic(field.getModifiers()) && canChange(field));
        assertThat(changeable).isEmpty();
    }

    /** A private array passes as a table of constants: Java has no other way to write one. */
    private static boolean canChange(Field field) {
        if (!Modifier.isFinal(field.getModifiers())) {
            return true;
        }
        Class<?> declared = field.getType();
        boolean ownClass = declared.getName().startsWith("dev.earshot.") && !Iterable.class.isAssignableFrom(declared);
        if (declared.isPrimitive() || declared == MethodHandle.class || ownClass) {
            return false; // none of the kinds below; and reading it would initialise a template for hidden classes
        }
        Object value = valueOf(field);
        if (value.getClass().isArray()) {
            return !Modifier.isPrivate(field.getModifiers()) && java.lang.reflect.Array.getLength(value) > 0;
        }
        String type = value.getClass().getName();
        if (value instanceof Collection || value instanceof Map) {
            return !type.matches(".*(Immutable|Unmodifiable|Empty|Singleton).*");
        }
        return value instanceof ThreadLocal
                || value instanceof Random
                || value instanceof Appendable
                || type.startsWith("java.util.concurrent.");
    }

    private static Object valueOf(Field field) {
        try {
            field.setAccessible(true);
            return field.get(null);
        } catch (IllegalAccessException e) {
            throw new AssertionError(e);
        }
    }

    private static String part(JavaClass type) {
        String[] names = type.getPackageName().split("\\.", -1);
        return names.length > 2 ? names[2] : FRONT_DOOR;
    }

    private static int layer(JavaClass type) {
        for (int layer = 0; layer < LAYERS.size(); layer++) {
            if (LAYERS.get(layer).contains(part(type))) {
                return layer;
            }
        }
        throw new AssertionError(type.getName() + " is in none of the layers " + LAYERS);
    }
}
