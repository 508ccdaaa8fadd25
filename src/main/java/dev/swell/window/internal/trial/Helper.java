package dev.swell.window.internal.trial;

import static dev.swell.host.internal.access.HostAccess.HOST;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.swell.host.Effect;
import dev.swell.host.Frame;
import dev.swell.host.PipelineKind;
import dev.swell.host.Renderer;
import dev.swell.host.input.Input;
import dev.swell.host.input.InputEvent;
import dev.swell.host.internal.files.Failures;
import dev.swell.webgpu.AdapterType;
import dev.swell.webgpu.BackendType;
import dev.swell.webgpu.DeviceLostException;
import dev.swell.webgpu.Gpu;
import dev.swell.window.internal.trial.Protocol.Answer;
import dev.swell.window.internal.trial.Protocol.Request;
import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import org.jspecify.annotations.Nullable;

/** The helper process. It answers requests on standard input, and ends when that does. */
final class Helper {
    private String adapter = "";
    private @Nullable Gpu gpu;
    private boolean lost;
    private @Nullable LoopCutoff cutoff;
    private @Nullable Renderer renderer;

    private Helper() {}

    /**
     * The system closes the pipe however the parent ends. This thread only reads it, so it notices even while a shader
     * runs for ever.
     */
    public static void main(String[] arguments) {
        try {
            Helper helper = new Helper();
            Executor worker = Executors.newSingleThreadExecutor();
            new BufferedReader(new InputStreamReader(System.in, UTF_8))
                    .lines()
                    .flatMap(line -> Protocol.words(line).stream())
                    .forEach(words -> worker.execute(() -> helper.answer(words)));
        } finally {
            ProcessExit.now(0);
        }
    }

    private void answer(List<String> words) {
        List<String> answer;
        try {
            answer = List.of(
                    Answer.DONE.name(), obey(Request.valueOf(words.getFirst()), words.subList(1, words.size())));
        } catch (RuntimeException | Error e) {
            answer = List.of(Answer.FAILED.name(), Failures.describe(e));
            lost |= e instanceof DeviceLostException || e.getCause() instanceof DeviceLostException;
        }
        System.out.println(Protocol.line(answer));
    }

    private String obey(Request request, List<String> words) {
        switch (request) {
            case OPEN -> {
                adapter = words.getFirst();
                gpu = openGpu();
                return String.valueOf(
                        gpu.adapter().type() == AdapterType.CPU || gpu.adapter().backend() == BackendType.OPENGL);
            }
            case WARM_UP -> cutoff();
            case READ -> read(words);
            case COMPILE -> requireNonNull(renderer).check();
            case CHECK_PART -> {
                return HOST.checkPart(Path.of(words.getFirst()), adapter);
            }
            case DRAW -> {
                return String.valueOf(draw(Double.parseDouble(words.getFirst()), words.getLast()));
            }
        }
        return "";
    }

    /** What a shader prints on trial, the window will print again. */
    private Gpu openGpu() {
        Gpu opened = Renderer.openGpu(adapter);
        opened.debugger().onMessage(_ -> {});
        return opened;
    }

    private LoopCutoff cutoff() {
        if (cutoff == null) {
            cutoff = new LoopCutoff(requireNonNull(gpu));
        }
        return cutoff;
    }

    private void read(List<String> words) {
        if (lost) {
            // One shader's fault must not fail the next. To close a lost device could end the process.
            gpu = openGpu();
            renderer = null;
            cutoff = null;
            lost = false;
        }
        discard();
        Effect effect = Effect.load(Path.of(words.get(0))).withPipeline(PipelineKind.valueOf(words.get(1)));
        for (InputEvent.Change setting : changes(words.get(2))) {
            effect = effect.with(setting.parameter(), setting.value());
        }
        // The last of the images are those that the shader names for itself.
        int given = Math.max(3, words.size() - HOST.imageFiles(effect).size());
        Path[] images = words.subList(3, given).stream().map(Path::of).toArray(Path[]::new);
        renderer = new Renderer(requireNonNull(gpu), effect.withImages(images));
    }

    /** Draws what a window draws first: the frame that prepares a renderer, and then the present moment. */
    private boolean draw(double time, String settings) {
        Renderer trial = requireNonNull(renderer);
        trial.prepare();
        trial.setLive();
        Input input = new Input(changes(settings));
        boolean reached = cutoff().seemsReached(side ->
                trial.measure(Frame.of(side, side).at(time).withInput(input)).wallMillis());
        discard();
        return reached;
    }

    private static List<InputEvent.Change> changes(String settings) {
        List<String> words = Protocol.split(settings);
        List<InputEvent.Change> changes = new ArrayList<>();
        for (int i = 0; i + 1 < words.size(); i += 2) {
            changes.add(new InputEvent.Change(0, words.get(i), words.get(i + 1)));
        }
        return changes;
    }

    private void discard() {
        if (renderer != null) {
            renderer.close();
            renderer = null;
        }
    }
}
