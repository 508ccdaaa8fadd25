// The functions that every way of drawing shares. They need the four bindings and WATER_ANISOTROPIC to be declared.
#include "maps.wgsl"
#include "sky.wgsl"
#include "surface.wgsl"
#include "light.wgsl"
#include "lamps.wgsl"
#include "night.wgsl"
#include "color.wgsl"
#include "things.wgsl"
