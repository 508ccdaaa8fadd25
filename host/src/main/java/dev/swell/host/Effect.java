package dev.swell.host;

import static dev.swell.host.internal.access.SettingsAccess.PARAMETERS;

import dev.swell.SwellException;
import dev.swell.host.internal.FirstThread;
import dev.swell.host.internal.Media;
import dev.swell.host.internal.MediaFolder;
import dev.swell.host.internal.Program;
import dev.swell.host.internal.Resource;
import dev.swell.host.internal.formats.Formats;
import dev.swell.host.internal.media.Images;
import dev.swell.host.settings.Settings;
import dev.swell.webgpu.internal.source.ShaderFile;
import java.awt.image.BufferedImage;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;

/** A shader with its settings, its images and its driver, if it has one. Immutable, and tied to no GPU. */
public final class Effect {
    /** A shader as it was read, and the files on disk that it depends on. */
    private record Shader(ShaderFile file, Program program, List<Path> paths, Optional<MediaFolder> media) {
        static Shader read(ShaderFile file, Optional<MediaFolder> media, Consumer<Path> touched) {
            Set<Path> paths = new LinkedHashSet<>();
            Program program = Formats.read(file, touched.andThen(paths::add));
            return new Shader(file, program, List.copyOf(paths), media);
        }

        Settings defaults() {
            return PARAMETERS.defaults(program.parameters());
        }
    }

    /** The images that the effect was given, and what to tell of those in its folders that were passed over. */
    private record Given(List<ImageSource> sources, List<String> notes) {
        static final Given NONE = new Given(List.of(), List.of());
    }

    static {
        FirstThread.keepAwtHeadless();
    }

    @SuppressWarnings("UnnecessaryLambda") // It is told from others by its identity.
    private static final Supplier<Driver> NO_DRIVER = () -> _ -> {};

    private final Shader shader;
    private final Settings settings;
    private final Given images;
    private final Supplier<? extends Driver> drivers;
    private final PipelineKind pipeline;
    private final boolean alpha;

    private Effect(
            Shader shader,
            Settings settings,
            Given images,
            Supplier<? extends Driver> drivers,
            PipelineKind pipeline,
            boolean alpha) {
        this.shader = shader;
        this.settings = settings;
        this.images = images;
        this.drivers = drivers;
        this.pipeline = pipeline;
        this.alpha = alpha;
    }

    static Effect of(ShaderFile file) {
        Shader shader = Shader.read(
                file,
                file instanceof ShaderFile.OnDisk(Path path)
                        ? Optional.of(new MediaFolder(path.resolveSibling("media")))
                        : Optional.empty(),
                _ -> {});
        return new Effect(shader, shader.defaults(), Given.NONE, NO_DRIVER, PipelineKind.AUTO, false);
    }

    /**
     * Reads a WGSL file and what it includes, a compute.toys shader, Shadertoy's {@code .json} export, or a Shadertoy {@code .glsl} or {@code .frag} file and its other tabs. The
     * shader is compiled later, by a {@link Renderer}.
     *
     * @throws SwellException if a file cannot be read or a directive is wrong
     */
    public static Effect load(Path shader) {
        return of(new ShaderFile.OnDisk(shader));
    }

    /** Reads a shader from the class path, by a name as {@link Class#getResource} takes it. */
    public static Effect load(Class<?> owner, String resource) {
        return of(ShaderFile.InJar.of(owner, resource));
    }

    /**
     * Reads the shader again. Values that were set are kept where they still suit their parameters.
     *
     * @param touched is told of each shader file that is opened, even if reading then fails
     */
    public Effect reload(Consumer<Path> touched) {
        Shader fresh = Shader.read(shader.file(), shader.media(), touched);
        return new Effect(
                fresh, PARAMETERS.withSuitable(fresh.defaults(), settings.changes()), images, drivers, pipeline, alpha);
    }

    /**
     * Returns this effect with a parameter set. The value is read as {@code --set} reads it.
     *
     * @throws SwellException if there is no such parameter or the value does not suit it
     */
    public Effect with(String parameter, String value) {
        return new Effect(shader, settings.with(parameter, value), images, drivers, pipeline, alpha);
    }

    /** Returns this effect with a number set, or a colour given as 0xRRGGBB. */
    public Effect with(String parameter, double value) {
        return new Effect(shader, settings.with(parameter, value), images, drivers, pipeline, alpha);
    }

    /** Returns this effect with a vector set. */
    public Effect with(String parameter, double... components) {
        return new Effect(shader, settings.with(parameter, components), images, drivers, pipeline, alpha);
    }

    /** Returns this effect with a bool set. */
    public Effect with(String parameter, boolean value) {
        return with(parameter, Boolean.toString(value));
    }

    /**
     * Returns this effect with these images in place of any others. They fill its {@code #image} slots in order. A folder stands for the
     * images in it, by name. They are decoded when first drawn. A film plays, through ffmpeg.
     *
     * @throws SwellException if a path leads nowhere, or to a folder with no images
     */
    public Effect withImages(Path... filesOrFolders) {
        List<ImageSource> sources = Arrays.stream(filesOrFolders)
                .flatMap(path -> Images.list(path).stream())
                .<ImageSource>map(ImageSource.InFile::new)
                .toList();
        List<String> notes = Arrays.stream(filesOrFolders)
                .flatMap(path -> Images.passedOver(path).stream())
                .toList();
        return new Effect(shader, settings, new Given(sources, notes), drivers, pipeline, alpha);
    }

    /** Returns this effect with one more image, which must not be changed afterwards. */
    public Effect withImage(BufferedImage image) {
        List<ImageSource> sources = Stream.concat(images().stream(), Stream.of(new ImageSource.InMemory(image)))
                .toList();
        return new Effect(shader, settings, new Given(sources, images.notes()), drivers, pipeline, alpha);
    }

    /**
     * Returns this effect with the folder that holds the textures, films and music of its shader's site. At first that
     * is {@code media}, beside the shader. What is missing is generated, and {@link #notes} says so.
     *
     * @throws SwellException if there is no such folder
     */
    public Effect withMedia(Path folder) {
        if (!Files.isDirectory(folder)) {
            throw new SwellException("there is no folder " + folder + " to take media from");
        }
        Shader moved = new Shader(shader.file(), program(), shader.paths(), Optional.of(new MediaFolder(folder)));
        return new Effect(moved, settings, images, drivers, pipeline, alpha);
    }

    /** Returns this effect with a Java side. The supplier is called whenever a renderer starts over. */
    public Effect withDriver(Supplier<? extends Driver> supplier) {
        return new Effect(shader, settings, images, supplier, pipeline, alpha);
    }

    /** Returns this effect with its kind of pipeline chosen. */
    public Effect withPipeline(PipelineKind kind) {
        return new Effect(shader, settings, images, drivers, kind, alpha);
    }

    /** Returns this effect with the alpha of its pixels kept, or replaced by 1 as it is at first. */
    public Effect withAlpha(boolean kept) {
        return new Effect(shader, settings, images, drivers, pipeline, kept);
    }

    /** Returns the shader file's name without its extension. */
    public String name() {
        return FilenameUtils.getBaseName(shader.file().name());
    }

    /** Returns the comment on the shader's first line, or an empty string. */
    public String description() {
        return program().description();
    }

    /** Returns the help that the shader's opening comment gives in lines such as {@code // Controls: drag to turn}. */
    public List<String> controls() {
        return program().controls();
    }

    /** Returns the parameters and their values. */
    public Settings settings() {
        return settings;
    }

    List<Path> shaderFiles() {
        return shader.paths();
    }

    List<Path> imageFiles() {
        List<Path> files = new ArrayList<>();
        for (ImageSource image : images()) {
            if (image instanceof ImageSource.InFile(Path path)) {
                files.add(path);
            }
        }
        for (Resource resource : program().resources()) {
            if (resource instanceof Resource.Image image && image.file() != null && image.media() == null) {
                files.add(image.file());
            }
        }
        return files;
    }

    /** Returns every file that the effect may read: its shader's, its images, and its site's media. */
    public List<Path> files() {
        List<Path> files = new ArrayList<>(shaderFiles());
        files.addAll(imageFiles());
        for (Resource resource : program().resources()) {
            if (resource instanceof Resource.Image slot && slot.media() != null) {
                Media media = slot.media();
                fileOf(slot, media).ifPresent(file -> files.addAll(MediaFolder.parts(file, media.kind())));
            }
        }
        return files;
    }

    /** Returns lines for the user about why the picture may differ from its author's: what was guessed, or is missing. */
    public List<String> notes() {
        List<String> missing = new ArrayList<>();
        int given = images().size();
        for (Resource resource : program().resources()) {
            if (resource instanceof Resource.Image slot && !(slot.isOpen() && given-- > 0)) {
                Media media = slot.media();
                if (media != null
                        && !media.file().isEmpty()
                        && fileOf(slot, media).isEmpty()) {
                    missing.add(media.file());
                }
            }
        }
        Stream<String> standIns = missing.isEmpty()
                ? Stream.empty()
                : Stream.of("generated stand-ins take the place of what is not in the media folder"
                        + shader.media()
                                .map(folder -> " (" + folder.path() + ")")
                                .orElse("") + ": "
                        + String.join(", ", missing.stream().distinct().toList()));
        Stream<String> ofShader = Stream.concat(program().notes().stream(), standIns)
                .map(note -> shader.file().name() + ": " + note);
        return Stream.concat(ofShader, images.notes().stream()).toList();
    }

    /** Tells whether each step depends on the last, so that a frame at a late time takes all the steps before it. */
    public boolean isSimulation() {
        return program().hasMemory();
    }

    /** Returns a scalar {@code const} of the effect's WGSL, or an expression of them such as {@code ROWS * 2}. */
    public double constant(String expression) {
        return program().constants().applyAsDouble(expression);
    }

    /** Returns the kind of pipeline that was chosen, which is {@code AUTO} at first. */
    public PipelineKind pipeline() {
        return pipeline;
    }

    boolean hasDriver() {
        return drivers != NO_DRIVER;
    }

    Program program() {
        return shader.program();
    }

    Optional<Path> fileOf(Resource.Image slot, Media media) {
        return Optional.ofNullable(slot.file()).or(() -> shader.media().flatMap(folder -> folder.find(media)));
    }

    boolean keepsAlpha() {
        return alpha;
    }

    List<ImageSource> images() {
        return images.sources();
    }

    Driver newDriver() {
        return drivers.get();
    }
}
