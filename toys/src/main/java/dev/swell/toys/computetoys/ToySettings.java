package dev.swell.toys.computetoys;

import static dev.swell.host.internal.access.SettingsAccess.PARAMETERS;

import com.google.gson.JsonObject;
import dev.swell.SwellException;
import dev.swell.host.internal.Media;
import dev.swell.host.internal.Media.Kind;
import dev.swell.host.internal.media.Pixels;
import dev.swell.host.settings.Parameter;
import dev.swell.host.settings.Settings;
import dev.swell.toys.JsonFiles;
import dev.swell.toys.standins.FontAtlas;
import dev.swell.toys.standins.Landscape;
import dev.swell.toys.standins.Materials;
import dev.swell.toys.standins.Noise;
import dev.swell.webgpu.internal.source.ShaderFile;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What the site keeps beside a shader's code.
 *
 * @param sliders each member of {@code custom}, in order, with the parameter that sets it
 * @param textures the addresses of the channels' images
 */
record ToySettings(String credit, Map<String, Parameter> sliders, List<String> textures, boolean float32) {
    private static final int MAX_SLIDERS = 256;
    private static final String BLANK = "blank.png";

    private record Toy(
            @Nullable String name,
            @Nullable Profile profile,
            @Nullable Body body) {}

    private record Profile(@Nullable String username) {}

    private record Body(
            @Nullable List<@Nullable Slider> uniforms,
            @Nullable List<@Nullable Texture> textures,
            @Nullable Boolean float32Enabled) {}

    private record Slider(
            @Nullable String name,
            @Nullable Float value,
            @Nullable Float minRange,
            @Nullable Float maxRange) {}

    private record Texture(@Nullable String img) {}

    /** Returns nothing if there is no such file. */
    static Optional<ToySettings> read(ShaderFile file) {
        if (!file.exists()) {
            return Optional.empty();
        }
        Toy toy = JsonFiles.read(file) instanceof JsonObject json ? JsonFiles.as(Toy.class, json, file) : null;
        if (toy == null || toy.body() == null) {
            throw new SwellException(
                    file.name()
                            + " does not hold a compute.toys shader's settings: it has no \"body\". If it is something else, rename one of the two files");
        }
        Map<String, Parameter> sliders = new LinkedHashMap<>();
        for (Slider slider : JsonFiles.present(toy.body().uniforms())) {
            String name = String.valueOf(slider.name()).strip();
            if (slider.name() == null || !name.matches("[\\p{L}_][\\p{L}\\p{N}_]*") || sliders.size() == MAX_SLIDERS) {
                throw new SwellException("%s may have up to %s sliders, each with a name that WGSL takes, unlike '%s'"
                        .formatted(file.name(), MAX_SLIDERS, JsonFiles.plain(name)));
            }
            add(sliders, name, slider);
        }
        List<String> textures = new ArrayList<>();
        JsonFiles.present(toy.body().textures())
                .forEach(texture -> textures.add(Objects.requireNonNullElse(texture.img(), BLANK)));
        return Optional.of(new ToySettings(
                JsonFiles.credit(
                        toy.name(), toy.profile() == null ? null : toy.profile().username()),
                sliders,
                textures,
                Boolean.TRUE.equals(toy.body().float32Enabled())));
    }

    /** Returns settings for code that came alone, with a slider at a half for each of these members. */
    static ToySettings guess(List<String> members) {
        Map<String, Parameter> sliders = new LinkedHashMap<>();
        members.forEach(name -> add(sliders, name, new Slider(name, 0.5f, null, null)));
        return new ToySettings("", sliders, List.of(), false);
    }

    /** A parameter's name is in lower case, and its range holds its value. The site asks neither. */
    private static void add(Map<String, Parameter> sliders, String member, Slider slider) {
        if (sliders.containsKey(member)) {
            return;
        }
        String name =
                member.toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9]", "_").replaceFirst("^(?=[^a-z])", "x");
        while (name.equals(Settings.PRESET)
                || sliders.values().stream().map(Parameter::name).anyMatch(name::equals)) {
            name += "_";
        }
        float value = tame(slider.value(), 0);
        float from = tame(slider.minRange(), 0);
        float to = tame(slider.maxRange(), 1);
        sliders.put(
                member,
                PARAMETERS.declare(
                        "%s: f32 = %s in %s..%s"
                                .formatted(
                                        name,
                                        value,
                                        Math.min(value, Math.min(from, to)),
                                        Math.max(value, Math.max(from, to))),
                        ""));
    }

    private static float tame(@Nullable Float number, float otherwise) {
        return number == null || number.isNaN() ? otherwise : Math.clamp(number, -1e29f, 1e29f);
    }

    /** Returns a channel's texture: one of the site's own by its name, or any other by the end of its address. */
    Media texture(int channel) {
        String file = Media.fileName(channel < textures.size() ? textures.get(channel) : BLANK);
        return switch (file) {
            case BLANK -> Media.still("", Kind.PICTURE, () -> Pixels.of(128, 128, 1, (_, _) -> 0xff));
            case "font0.png" -> Media.still(file, Kind.TABLE, FontAtlas::draw);
            case "bayer0.png" -> Media.still(file, Kind.TABLE, Noise::bayer);
            case "noise0.png" -> Media.still(file, Kind.TABLE, () -> Noise.grey(64));
            case "noise1.png" -> Media.still(file, Kind.TABLE, () -> Noise.grey(256));
            case "noise2.png" -> Media.still(file, Kind.TABLE, () -> Noise.colored(64));
            case "noise3.png" -> Media.still(file, Kind.TABLE, () -> Noise.colored(256));
            case "noise4.png" -> Media.still(file, Kind.TABLE, () -> Noise.blue(1024));
            case "anim0.png" -> Media.still(file, Kind.PICTURE, Materials::sprites);
            case "height0.png" -> Media.still(file, Kind.PICTURE, () -> Materials.stones(512, 0x5e5e5e, 18, 0.5));
            case "london.jpg" -> Media.still(file, Kind.PICTURE, () -> Landscape.view(1920, 1080));
            default ->
                Media.still(
                        file,
                        Kind.PICTURE,
                        () -> file.endsWith(".hdr")
                                ? Landscape.panorama(1024, 512)
                                : file.matches("tex\\d+\\.jpg|.*_\\dk\\.\\w+")
                                        ? Materials.mottled(1024, 0x82776a, 1.2)
                                        : Landscape.view(1024, 576));
        };
    }
}
