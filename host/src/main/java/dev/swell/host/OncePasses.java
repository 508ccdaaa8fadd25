package dev.swell.host;

import dev.swell.host.internal.Pass;
import dev.swell.host.internal.Program;
import dev.swell.host.internal.Resource;
import dev.swell.host.settings.Settings;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;

/** Remembers which of the passes that run once have run, and has a table filled again when what it is made from changes. */
final class OncePasses {
    private final List<Pass> tables;
    private final Set<Pass> done = Collections.newSetFromMap(new IdentityHashMap<>());
    private List<Object> madeFrom = List.of();

    OncePasses(Program program) {
        tables = program.tablePasses();
    }

    /** Tells whether a pass is to run now. One that runs once is then taken to have run. */
    boolean take(Pass pass) {
        return !pass.schedule().once() || done.add(pass);
    }

    void startOver() {
        done.clear();
    }

    /** Empties the tables if they no longer suit a frame, so that their passes run again. */
    void refreshTables(Settings settings, Plan plan, Frame frame, Resources resources) {
        List<Object> inputs = new ArrayList<>();
        for (Pass pass : tables) {
            pass.schedule().inputs().parameters().forEach(name -> inputs.add(settings.text(name)));
            inputs.add(pass.schedule().inputs().size() ? List.of(frame.width(), frame.height()) : List.of());
            inputs.add(plan.repeats(pass));
            if (pass.work() instanceof Pass.Dispatch dispatch) {
                inputs.add(plan.threads(pass, dispatch.threads(), frame));
            }
            pass.written().forEach(target -> inputs.add(plan.size(target, target.size(), frame)));
            for (Resource used : pass.bindings().values()) {
                if (used instanceof Resource.Measured(Resource.Target target)) {
                    inputs.add(plan.size(target, target.size(), frame));
                }
            }
        }
        if (!inputs.equals(madeFrom)) {
            madeFrom = inputs;
            for (Pass pass : tables) {
                done.remove(pass);
                pass.written().forEach(target -> resources.forget(target.name()));
            }
        }
    }
}
