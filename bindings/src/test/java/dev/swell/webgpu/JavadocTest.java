package dev.swell.webgpu;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ModifiersTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import javax.tools.JavaCompiler;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;

/** Javadoc's own check of missing comments also demands a tag for every parameter, so it is off and this stands in. */
class JavadocTest {
    @Test
    void everythingPublicHasAComment() throws IOException {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        Map<String, String> comments = new TreeMap<>();
        try (var files = compiler.getStandardFileManager(null, null, UTF_8);
                Stream<Path> listing = Files.walk(Path.of("src/main"))) {
            var sources = files.getJavaFileObjectsFromPaths(listing.filter(file -> Files.isRegularFile(file)
                            && (file.getParent().endsWith("dev/swell/webgpu")
                                    || file.toString().matches(".*/kernels/.*\\.java")))
                    .toList());
            var task = (JavacTask) compiler.getTask(null, files, null, null, null, sources);
            for (var file : task.parse()) {
                for (Tree type : file.getTypeDecls()) {
                    collect(Trees.instance(task), new TreePath(new TreePath(file), type), "", comments);
                }
            }
        }
        assertThat(comments)
                .hasSizeGreaterThan(500)
                .allSatisfy((name, comment) -> assertThat(comment).as(name).isNotBlank());
    }

    private static void collect(Trees trees, TreePath path, String owner, Map<String, String> comments) {
        switch (path.getLeaf()) {
            case ClassTree type
            when isPublic(type.getModifiers()) -> {
                String name = owner + type.getSimpleName();
                comments.put(name, trees.getDocComment(path));
                type.getMembers().forEach(member -> collect(trees, new TreePath(path, member), name + ".", comments));
            }
            case MethodTree method
            when isPublic(method.getModifiers()) ->
                comments.put(owner + method.getName() + "(" + method.getParameters() + ")", trees.getDocComment(path));
            case VariableTree field
            when isPublic(field.getModifiers()) -> comments.put(owner + field.getName(), trees.getDocComment(path));
            default -> {}
        }
    }

    private static boolean isPublic(ModifiersTree modifiers) {
        return modifiers.getFlags().stream().anyMatch(flag -> flag.name().matches("PUBLIC|DEFAULT"));
    }
}
