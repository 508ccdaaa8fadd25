package dev.swell.webgpu.internal.repair;

import dev.swell.webgpu.internal.wgsl.Wgsl;

/** The cure for one fault of wgpu's shader compiler. It makes no edit in a shader that cannot meet the fault. */
interface Repair {
    void apply(Wgsl shader, Edits edits);
}
