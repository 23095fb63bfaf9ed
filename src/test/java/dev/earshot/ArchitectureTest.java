package dev.earshot;

import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.belongToAnyOf;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.core.domain.JavaModifier.ABSTRACT;
import static com.tngtech.archunit.core.domain.JavaModifier.PUBLIC;
import static com.tngtech.archunit.core.domain.JavaModifier.STATIC;
import static com.tngtech.archunit.core.domain.JavaModifier.SYNTHETIC;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaCodeUnit;
import com.tngtech.archunit.core.domain.JavaField;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import dev.earshot.bus.internal.Router;
import dev.earshot.common.internal.Internal;
import java.lang.invoke.MethodHandle;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.NullMarked;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ArchitectureTest {
    private static final String ROOT_PACKAGE = "Earshot";

    /** From the bottom up. A part may import only the layers below its own. */
    private static final List<Set<String>> LAYERS = List.of(
            Set.of("common"),
            Set.of("bus", "message"),
            Set.of("entity", "protocol"),
            Set.of("game"),
            Set.of("script", "recording"),
            Set.of(ROOT_PACKAGE),
            Set.of("server", "client"),
            Set.of("cluster", "tools"),
            Set.of("cli"));

    private static final String[] APPLICATION = Stream.of("server", "recording", "cluster", "tools", "cli", "client")
            .map(part -> "dev.earshot." + part + "..")
            .toArray(String[]::new);

    private static final int MOST_FILES_IN_A_PACKAGE = 25;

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

    @ParameterizedTest
    @ValueSource(strings = {"entity.internal", "server", "recording", "cluster", "tools", "cli"})
    void thePackagesOfAPartHaveNoCycle(String part) {
        slices().matching("(**)")
                .should()
                .beFreeOfCycles()
                .check(CLASSES.that(resideInAnyPackage("dev.earshot." + part + "..")));
    }

    @Test
    void theApplicationSeesOnlyTheApiAndWhatIsMeantForIt() {
        var meantForIt = resideInAnyPackage("..spi", "dev.earshot.common.internal", "dev.earshot.protocol.internal");
        noClasses()
                .that()
                .resideInAnyPackage(APPLICATION)
                .should()
                .dependOnClassesThat(resideInAnyPackage("dev.earshot..internal..", "dev.earshot.script..")
                        .and(not(meantForIt)))
                .check(CLASSES);
    }

    /** The rest are given the pieces that they use. */
    @Test
    void onlyTheSendPathAndTheClassesThatWireAGameSeeTheWholeRouter() {
        noClasses()
                .that()
                .resideOutsideOfPackages("dev.earshot.bus.internal", "dev.earshot.bus.internal.facade")
                .and()
                .haveNameNotMatching(
                        ".*\\.(StandaloneBus|World|Earshot|GameLoop|Network|ScriptLogic|Realm|BusPort)(\\$.*)?")
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(Router.class)
                .check(CLASSES);
    }

    @Test
    void packagesAreSmall() {
        Map<String, Long> files = topLevelClasses().collect(groupingBy(JavaClass::getPackageName, counting()));
        assertThat(files)
                .allSatisfy((name, count) -> assertThat(count).as(name).isLessThanOrEqualTo(MOST_FILES_IN_A_PACKAGE));
    }

    @Test
    void noTwoClassesShareAName() {
        assertThat(topLevelClasses().map(JavaClass::getSimpleName).filter(name -> !name.equals("package-info")))
                .doesNotHaveDuplicates();
    }

    private static Stream<JavaClass> topLevelClasses() {
        return CLASSES.stream().filter(JavaClass::isTopLevelClass);
    }

    /** Tests are not among {@link #CLASSES}, so their calls do not count. */
    @Test
    void whatIsPublicAndNotApiIsUsedByAnotherPackage() {
        Stream<String> types = topLevelClasses()
                .filter(type -> isPublic(type) && !isApi(type) && !isUsedByAnotherPackage(type))
                .map(JavaClass::getName);
        Stream<String> methods = CLASSES.stream()
                .filter(type -> isPublic(type) && !type.isInterface())
                .flatMap(type -> type.getCodeUnits().stream())
                .filter(method -> method.getModifiers().contains(PUBLIC))
                .filter(method -> !isApi(method.getOwner()) || method.isAnnotatedWith(Internal.class))
                .filter(method -> !mustBePublic(method) && !isCalledByAnotherPackage(method))
                .map(JavaCodeUnit::getFullName);
        assertThat(Stream.concat(types, methods).sorted()).isEmpty();
    }

    private static boolean isPublic(JavaClass type) {
        return type.getModifiers().contains(PUBLIC)
                && type.getEnclosingClass().map(ArchitectureTest::isPublic).orElse(true);
    }

    private static boolean isApi(JavaClass type) {
        return type.getPackageName().matches("dev\\.earshot(\\.(bus|client|common|entity|game|message|protocol))?");
    }

    private static boolean isUsedByAnotherPackage(JavaClass type) {
        Stream<JavaClass> withNested = type.getPackage().getClasses().stream().filter(belongToAnyOf(type.reflect()));
        return withNested
                        .flatMap(each -> each.getDirectDependenciesToSelf().stream())
                        .anyMatch(use -> !samePackage(use.getOriginClass(), type))
                || type.getMethods().stream().anyMatch(ArchitectureTest::isCalledFromOutsideJava)
                || isInAPublicSignature(type)
                || type.getFields().stream().anyMatch(ArchitectureTest::isInlinedConstant);
    }

    private static boolean isInAPublicSignature(JavaClass type) {
        return type.getPackage().getClasses().stream()
                .filter(other -> !other.equals(type) && isPublic(other))
                .flatMap(other -> other.getMembers().stream())
                .filter(member -> member.getModifiers().contains(PUBLIC))
                .anyMatch(member -> member.getAllInvolvedRawTypes().contains(type));
    }

    /** The compiler copies its value, which leaves no trace of who uses it. */
    private static boolean isInlinedConstant(JavaField field) {
        return field.getModifiers().containsAll(Set.of(PUBLIC, STATIC))
                && (field.getRawType().isPrimitive() || field.getRawType().isEquivalentTo(String.class));
    }

    private static boolean isCalledByAnotherPackage(JavaCodeUnit method) {
        return method.getAccessesToSelf().stream()
                .anyMatch(call -> !samePackage(call.getOriginOwner(), method.getOwner()));
    }

    private static boolean mustBePublic(JavaCodeUnit method) {
        JavaClass owner = method.getOwner();
        boolean implicit = owner.isRecord()
                ? method.isConstructor() || owner.tryGetField(method.getName()).isPresent()
                : owner.isEnum() && Set.of("values", "valueOf").contains(method.getName());
        boolean overrides = Stream.concat(owner.getAllRawSuperclasses().stream(), owner.getAllRawInterfaces().stream())
                .flatMap(type -> type.getMethods().stream())
                .anyMatch(inherited -> inherited.getName().equals(method.getName())
                        && inherited.getParameters().size()
                                == method.getParameters().size());
        boolean defaultConstructor =
                method.isConstructor() && method.getParameters().isEmpty();
        return implicit
                || overrides
                || defaultConstructor
                || method.getModifiers().contains(ABSTRACT)
                || isCalledFromOutsideJava(method);
    }

    private static boolean isCalledFromOutsideJava(JavaCodeUnit method) {
        return method.getName().equals("main") || method.isAnnotatedWith("org.graalvm.polyglot.HostAccess$Export");
    }

    private static boolean samePackage(JavaClass one, JavaClass other) {
        return one.getPackageName().equals(other.getPackageName());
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
        return names.length > 2 ? names[2] : ROOT_PACKAGE;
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
