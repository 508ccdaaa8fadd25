package dev.swell.toys.shadertoy;

import static dev.swell.toys.JsonFiles.plain;
import static dev.swell.toys.JsonFiles.present;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.annotations.SerializedName;
import dev.swell.SwellException;
import dev.swell.host.internal.Media;
import dev.swell.toys.JsonFiles;
import dev.swell.webgpu.internal.source.Line;
import dev.swell.webgpu.internal.source.ShaderFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A shader in the JSON of Shadertoy's API or of its export plug-in, as tabs that end with a pragma for each channel.
 * Coming last, those leave the lines their numbers, and overrule any pragma in the author's code that names a path.
 */
public final class ShadertoyExport {
    /** What the API and then the plug-in call Buffers A to D, and Cube A. */
    private static final List<String> BUFFER_IDS =
            List.of("257", "258", "259", "260", "4dXGR8", "XsXGR8", "4sXGR8", "XdfGR8");

    private static final List<String> CUBE_IDS = List.of("41", "4dX3Rr");

    private record Shader(@Nullable Info info, @Nullable List<@Nullable Pass> renderpass) {}

    private record Info(@Nullable String name, @Nullable String username) {}

    private record Pass(
            @Nullable String type,
            @Nullable String code,
            @Nullable List<@Nullable Input> inputs,
            @Nullable List<@Nullable Output> outputs) {}

    private record Input(
            @Nullable String id,
            @Nullable String channel,

            @SerializedName(value = "ctype", alternate = "type") @Nullable
            String type,

            @SerializedName(value = "src", alternate = "filepath") @Nullable
            String path,

            @Nullable Sampler sampler) {}

    private record Sampler(
            @Nullable String filter,
            @Nullable String wrap,
            @Nullable String vflip) {}

    private record Output(@Nullable String id) {}

    private final ShaderFile file;

    /** Returns the shader's name and its author's. */
    final String credit;

    private final Map<Tab, Pass> passes = new EnumMap<>(Tab.class);

    /** The site's name for each tab. It runs buffers in the export's order, so they may have other letters here. */
    private final Map<Tab, Tab> onSite = new EnumMap<>(Tab.class);

    /** @throws SwellException if the file is not one whole shader */
    public ShadertoyExport(ShaderFile file, JsonElement json) {
        this.file = file;
        Shader shader = JsonFiles.as(Shader.class, shaderIn(json), file);
        Info info = Objects.requireNonNullElse(shader.info(), new Info(null, null));
        credit = JsonFiles.credit(info.name(), info.username());
        Map<Tab, Pass> buffers = new LinkedHashMap<>();
        for (Pass pass : present(shader.renderpass())) {
            Tab tab = tabOf(pass, buffers.size());
            Pass earlier = (Tab.BUFFERS.contains(tab) ? buffers : passes).put(tab, pass);
            if (pass.code() == null || (earlier != null && !earlier.equals(pass))) {
                throw refusal(pass.code() == null ? tab.title + " has no code" : "it has " + tab.title + " twice");
            }
        }
        if (!passes.containsKey(Tab.IMAGE)) {
            throw refusal("it has no Image tab");
        }
        List<Tab> letters = new ArrayList<>(buffers.keySet().stream().sorted().toList());
        buffers.forEach((tab, pass) -> {
            onSite.put(letters.getFirst(), tab);
            passes.put(letters.removeFirst(), pass);
        });
    }

    private JsonObject shaderIn(JsonElement json) {
        JsonElement inner = json;
        if (inner instanceof JsonObject outer) {
            if (outer.has("Error")) {
                throw refusal(
                        "it holds the site's answer " + plain(outer.get("Error").toString()));
            }
            inner = outer.has("Shader") ? outer.get("Shader") : outer.has("shaders") ? outer.get("shaders") : outer;
        }
        if (inner instanceof JsonArray list) {
            if (list.size() != 1) {
                throw refusal("it lists " + list.size() + " shaders; export one at a time");
            }
            inner = list.get(0);
        }
        if (inner instanceof JsonObject shader && shader.has("renderpass")) {
            return shader;
        }
        throw refusal("it has no \"renderpass\"");
    }

    private Tab tabOf(Pass pass, int buffersSoFar) {
        return switch (String.valueOf(pass.type())) {
            case "image" -> Tab.IMAGE;
            case "common" -> Tab.COMMON;
            case "cubemap" -> Tab.CUBE;
            case "sound" -> Tab.SOUND;
            case "buffer" ->
                Tab.BUFFERS.get(present(pass.outputs()).stream()
                                .map(output -> BUFFER_IDS.indexOf(String.valueOf(output.id())))
                                .filter(index -> index >= 0)
                                .findFirst()
                                .orElse(buffersSoFar)
                        % Tab.BUFFERS.size());
            default -> throw refusal("a tab has the unknown type '" + plain(pass.type()) + "'");
        };
    }

    private SwellException refusal(String why) {
        return new SwellException(file.name() + " is not a Shadertoy export that can be run: " + why);
    }

    Map<Tab, List<Line>> tabs() {
        Map<Tab, List<Line>> tabs = new EnumMap<>(Tab.class);
        passes.forEach((tab, pass) -> tabs.put(
                tab, Line.split(file.name() + " (" + onSite.getOrDefault(tab, tab).title + ")", text(tab, pass))));
        return tabs;
    }

    /** Returns the text of each file that the shader unpacks into, when its Image tab is this one. That comes first. */
    public Map<Path, String> files(Path image) {
        Map<Path, String> files = new LinkedHashMap<>(Map.of(image, ""));
        passes.forEach((tab, pass) -> files.put(ShadertoyFiles.path(image, tab), text(tab, pass)));
        return files;
    }

    private String text(Tab tab, Pass pass) {
        StringBuilder text = new StringBuilder(String.valueOf(pass.code()).replace('\0', ' '));
        if (tab == Tab.COMMON || tab == Tab.SOUND) {
            return text.toString();
        }
        String[] sources = new String[Channel.COUNT];
        Arrays.fill(sources, "none");
        for (Input input : present(pass.inputs())) {
            String channel = String.valueOf(input.channel());
            if (!channel.matches("[0-3]")) {
                throw refusal(tab.title + " has an input whose channel is not 0 to 3");
            }
            sources[Integer.parseInt(channel)] = source(input);
        }
        text.append("\n\n// ").append(onSite.getOrDefault(tab, tab).title);
        text.append(credit.isEmpty() ? "" : " of " + credit).append(", as it was wired on Shadertoy:\n");
        for (int number = 0; number < sources.length; number++) {
            text.append("#pragma ").append(Channel.NAMES.get(number)).append(' ');
            text.append(sources[number]).append('\n');
        }
        return text.toString();
    }

    private String source(Input input) {
        Sampler sampler = Objects.requireNonNullElse(input.sampler(), new Sampler(null, null, null));
        String filter = String.valueOf(sampler.filter()).matches("nearest|mipmap") ? sampler.filter() : "linear";
        String options = " " + filter + ("clamp".equals(sampler.wrap()) ? " clamp" : " repeat");
        String flip = "true".equals(sampler.vflip()) ? " flip" : " noflip";
        String name = Media.fileName(String.valueOf(input.path()));
        String id = String.valueOf(input.id());
        return switch (String.valueOf(input.type())) {
            case "buffer" ->
                onSite.keySet().stream()
                        .filter(tab ->
                                Tab.BUFFERS.indexOf(onSite.get(tab)) == BUFFER_IDS.indexOf(id) % Tab.BUFFERS.size()
                                        || present(Objects.requireNonNull(passes.get(tab))
                                                        .outputs())
                                                .contains(new Output(id)))
                        .map(tab -> tab.word + options)
                        .findFirst()
                        .orElse("none");
            case "cubemap" ->
                CUBE_IDS.contains(id) && passes.containsKey(Tab.CUBE)
                        ? Tab.CUBE.word + options
                        : "cubemap \"" + name + "\"" + options + flip;
            case "texture", "video" -> input.type() + " \"" + name + "\"" + options + flip;
            case "webcam" -> "video \"webcam.mp4\"" + options + flip;
            case "volume" -> "volume \"" + name + "\"" + options;
            case "music" -> "music \"" + name + "\"";
            case "musicstream" -> "music \"soundcloud.mp3\"";
            case "mic" -> "music \"microphone.mp3\"";
            case "keyboard" -> "keyboard";
            default -> throw refusal("a channel has the unknown type '" + plain(input.type()) + "'");
        };
    }
}
