package dev.swell.cli;

import dev.swell.SwellException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(name = "run", description = "Show an effect in a window.")
final class RunCommand implements Runnable {
    @Mixin
    EffectOptions what = new EffectOptions();

    @Mixin
    FrameOptions when = new FrameOptions();

    @Override
    public void run() {
        throw new SwellException("the window is not built yet");
    }
}
