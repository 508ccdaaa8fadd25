package dev.swell.benchmarks.sets;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ShaderSetTest {
    @Test
    void countsWhatDrawsAndNamesTheRest(@TempDir Path folder) throws IOException {
        String toy = "@compute @workgroup_size(8, 8) fn main_image() { textureStore(screen, vec2u(), %s); }";
        Files.writeString(folder.resolve("good.wgsl"), toy.formatted("vec4f(1)"));
        Files.writeString(folder.resolve("bad.wgsl"), toy.formatted("true"));
        var out = new StringWriter();
        ShaderSet.commandLine().setOut(new PrintWriter(out)).execute("computetoys", folder.toString());
        assertThat(out.toString().lines()).containsExactly("1 of 2 draw", "  not bad.wgsl");
    }
}
