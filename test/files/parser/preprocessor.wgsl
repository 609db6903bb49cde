#import bevy_pbr::mesh
#ifdef SHADOWS
const a = 1;
#endif
