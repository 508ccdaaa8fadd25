package dev.swell.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import org.junit.jupiter.api.Assumptions;

/** Other people's work that tests compare against, which is kept outside the project. */
public final class Reference {
    private Reference() {}

    /** Returns a file under SWELL_REFERENCE. Without it the test is skipped, or in CI fails. */
    public static Path file(String name) {
        Path file = Path.of(Objects.toString(System.getenv("SWELL_REFERENCE"), "../../shared/reference"), name);
        if (!Files.exists(file)) {
            String message = file + " is missing; set SWELL_REFERENCE to the folder with the reference material";
            assertThat(System.getenv("CI")).as(message).isNullOrEmpty();
            System.err.println("Skipped: " + message);
            Assumptions.abort(message);
        }
        return file.toAbsolutePath();
    }
}
