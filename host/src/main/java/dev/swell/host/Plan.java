package dev.swell.host;

import dev.swell.SwellException;
import dev.swell.host.internal.Extent;
import dev.swell.host.internal.Pass;
import dev.swell.host.internal.Program;
import dev.swell.host.internal.Resource;
import dev.swell.host.internal.Sizing;
import dev.swell.host.internal.text.Names;
import dev.swell.host.internal.text.Numbers;
import dev.swell.host.settings.Parameter;
import dev.swell.host.settings.Settings;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What a driver has decided: the passes that run, the sizes of resources and the contents of its buffers. */
final class Plan {
    private final Program program;
    private final Map<Resource, Extent> sizes = new HashMap<>();
    private final Map<String, DriverBytes> supplied = new HashMap<>();
    private final Map<String, Extent> threads = new HashMap<>();
    private final Set<String> skipped = new HashSet<>();
    private final Map<String, Integer> shown = new HashMap<>();
    private final Map<String, String> chosen = new HashMap<>();

    /** The parameters that the sizes of textures and buffers depend on. */
    private final List<String> sizingParameters = new ArrayList<>();

    /** The settings that sizes and counts are taken from: in a simulation, those of the last step. */
    private Settings sizing;

    Plan(Program program, Settings settings) {
        this.program = program;
        sizing = settings;
        for (Resource resource : program.resources()) {
            switch (resource) {
                case Resource.Target target ->
                    sizingParameters.addAll(target.size().parameters());
                case Resource.Storage buffer ->
                    sizingParameters.addAll(buffer.length().parameters());
                default -> {}
            }
        }
    }

    /** Takes sizes and counts from these settings from now on, and tells whether a texture or a buffer may change by it. */
    boolean resize(Settings settings) {
        boolean changed = !fits(settings);
        sizing = settings;
        return changed;
    }

    private boolean fits(Settings settings) {
        return sizingParameters.stream().allMatch(name -> Arrays.equals(settings.numbers(name), sizing.numbers(name)));
    }

    /** Returns these settings, or those of the last step if the textures and buffers do not have these ones' sizes yet. */
    Settings fitting(Settings settings) {
        return sizingParameters.isEmpty() || fits(withChoices(settings)) ? settings : sizing;
    }

    /** Returns all the sizes and counts that parameters decide, which may change a frame's cost by any factor. */
    List<Object> chosenSizes() {
        List<Object> chosenSizes = new ArrayList<>();
        sizingParameters.forEach(name -> chosenSizes.add(sizing.text(name)));
        for (Pass pass : program.passes()) {
            pass.schedule().repeats().parameters().forEach(name -> chosenSizes.add(sizing.text(name)));
            if (pass.work() instanceof Pass.Dispatch dispatch) {
                dispatch.threads().parameters().forEach(name -> chosenSizes.add(sizing.text(name)));
            }
        }
        return chosenSizes;
    }

    int repeats(Pass pass) {
        return pass.schedule().repeats().with(sizing).x();
    }

    void startFrame() {
        threads.clear();
        skipped.clear();
        shown.clear();
        chosen.clear();
    }

    Data data(String name) {
        Resource.DriverData buffer = find(Resource.DriverData.class, "#data buffer", name);
        return new Data(bytes(buffer), 0, buffer.layout(), name);
    }

    DriverBytes bytes(Resource.DriverData buffer) {
        return supplied.computeIfAbsent(
                buffer.name(), _ -> new DriverBytes(allocate(buffer.layout().size())));
    }

    static ByteBuffer allocate(long size) {
        Numbers.within("a #data buffer's bytes", (double) size, 4, 1 << 30);
        return ByteBuffer.allocate((int) size).order(ByteOrder.LITTLE_ENDIAN);
    }

    void resizeBuffer(String name, int length) {
        switch (find(Resource.class, "buffer", name)) {
            case Resource.Storage buffer
            when Resource.isOpen(buffer.layout()) -> sizes.put(buffer, extent(name, length, 1, 1));
            case Resource.DriverData buffer
            when Resource.isOpen(buffer.layout()) -> {
                long size = buffer.layout().size() * length;
                if (size != bytes(buffer).all.capacity()) {
                    supplied.put(name, new DriverBytes(allocate(size)));
                }
            }
            default -> throw new SwellException(name + " is not an array declared with no length");
        }
    }

    void resizeTexture(String name, int width, int height) {
        Resource.Target target = find(Resource.Target.class, "#texture", name);
        sizes.put(target, extent(name, width, height, target.size().with(sizing).z()));
    }

    Extent size(Resource resource, Sizing declared, Frame frame) {
        return sizes.getOrDefault(resource, declared.with(sizing)).in(frame.width(), frame.height());
    }

    void dispatch(String name, int x, int y, int z) {
        if (!(pass(name).work() instanceof Pass.Dispatch)) {
            throw new SwellException(name + " is not a #compute pass");
        }
        threads.put(name, extent(name, x, y, z));
    }

    Extent threads(Pass pass, Sizing declared, Frame frame) {
        return threads.getOrDefault(pass.name(), declared.with(sizing)).in(frame.width(), frame.height());
    }

    void skip(String name) {
        skipped.add(pass(name).name());
    }

    boolean runs(Pass pass) {
        return !skipped.contains(pass.name());
    }

    void choose(String name, String value) {
        Parameter parameter = named(program.parameters(), Parameter.class, Parameter::name, "parameter", name);
        if (parameter.choices().isEmpty()) {
            throw new SwellException(name + " is neither a bool nor a choice");
        }
        chosen.put(name, value);
    }

    /** Returns the settings to compile the frame's passes with. */
    Settings withChoices(Settings settings) {
        Settings result = settings;
        for (Map.Entry<String, String> choice : chosen.entrySet()) {
            result = result.with(choice.getKey(), choice.getValue());
        }
        return result;
    }

    /** Returns a frame's settings, and those with each value of a parameter that the driver has chosen. */
    List<Settings> alternatives(Settings present) {
        List<Settings> all = new ArrayList<>(List.of(present));
        for (Parameter parameter : program.parameters()) {
            if (chosen.containsKey(parameter.name())) {
                parameter.choices().forEach(value -> all.add(present.with(parameter.name(), value)));
            }
        }
        return all;
    }

    void show(String slot, int image) {
        shown.put(find(Resource.Image.class, "#image", slot).name(), image);
    }

    @Nullable
    Integer shown(Resource.Image slot) {
        return shown.get(slot.name());
    }

    private static Extent extent(String name, int x, int y, int z) {
        if (x < 1 || y < 1 || z < 1) {
            throw new SwellException("each side of " + name + " must be at least 1");
        }
        return Extent.of(x, y, z);
    }

    /** The last pass draws the picture, and is not the driver's to change. */
    private Pass pass(String name) {
        return named(program.passes().subList(0, program.passes().size() - 1), Pass.class, Pass::name, "pass", name);
    }

    private <T extends Resource> T find(Class<T> type, String kind, String name) {
        return named(program.resources(), type, Resource::name, kind, name);
    }

    /** Returns the item of a type that has a name, or says which names there are. */
    static <T> T named(List<?> all, Class<T> type, Function<? super T, String> nameOf, String kind, String name) {
        List<String> others = new ArrayList<>();
        for (Object item : all) {
            if (type.isInstance(item)) {
                if (nameOf.apply(type.cast(item)).equals(name)) {
                    return type.cast(item);
                }
                others.add(nameOf.apply(type.cast(item)));
            }
        }
        throw new SwellException(Names.unknown(kind, name, others));
    }
}
