package dev.swell.webgpu;

/** What a bind group can hold. A buffer stands for all of itself, and a texture for its default view. */
public sealed interface BindingResource permits BufferRange, GpuBuffer, Sampler, Texture, TextureView {}
